// Commas part brands, and `=` joins the names of one brand or one group of companies.
// A name that is also a Russian word, a car model or a type of unit (Патрон, Pilot, ABS, Jatco) is left out.

/** Makers of vehicles, and the brands under which they box their own parts. */
export const CAR_MAKERS = `
  Mercedes-Benz=Mercedes=Mersedes=Benz=MB=Daimler=Daimler AG=AMG=Maybach=Smart=Мерседес=Мерс=Мерседес-Бенц
  BMW=Mini=Rolls-Royce=БМВ
  VAG=VW=Volkswagen=Audi=Skoda=Seat=Cupra=Porsche=Bentley=Lamborghini=ВАГ=Фольксваген=Ауди=Шкода=Порше=Бентли
  Toyota=Lexus=Daihatsu=Hino=Тойота=Тоета=Лексус, Nissan=Infiniti=Datsun=Ниссан=Инфинити, Honda=Acura=Хонда=Акура
  Mazda=Мазда, Mitsubishi=MMC=Fuso=Мицубиси=Митсубиси=Митсубиши=Мицубиши, Subaru=Субару, Suzuki=Сузуки, Isuzu=Исузу
  Hyundai=Kia=Mobis=Genesis=HMC=Хендай=Хундай=Хендэ=Киа=Мобис, SsangYong=Ssang Yong=KGM=Санг Йонг=Саньенг
  Land Rover=Range Rover=Rover=LR=JLR=Jaguar=Ленд Ровер=Лэнд Ровер=Рендж Ровер=Ягуар, Volvo=Вольво, Saab=Сааб
  Ford=Motorcraft=FoMoCo=Lincoln=Форд, Chrysler=Jeep=Dodge=Mopar=RAM=Крайслер=Джип=Додж, Tesla=Тесла
  GM=General Motors=Opel=Chevrolet=Cadillac=GMC=Buick=Hummer=Daewoo=Ravon=ACDelco=Опель=Шевроле=Кадиллак=Дэу
  Renault=Dacia=Рено, Peugeot=Citroen=PSA=Stellantis=Пежо=Ситроен, Fiat=Alfa Romeo=Lancia=Фиат
  Ferrari, Maserati, Aston Martin, McLaren, Lotus, Lada=АвтоВАЗ=ВАЗ=Лада, UAZ=УАЗ, GAZ, Kamaz=Камаз, МАЗ, Москвич, Aurus
  MAN, Scania=Скания, DAF=Paccar, Iveco=Ивеко, Freightliner, Cummins, Caterpillar, Komatsu, JCB, John Deere
  Yamaha=Ямаха, Kawasaki, Ducati, KTM, Harley-Davidson, BRP, Polaris, Mercury`;

/** "Made in China" says nothing against a part for one of these. */
export const CHINESE_CAR_MAKERS = `
  Chery=Exeed=Omoda=Jaecoo=Jetour=Tenet=Чери=Эксид=Омода, Haval=Great Wall=GWM=Tank=Wey=Хавал=Хавейл
  Geely=Zeekr=Lynk=Belgee=Джили=Зикр, Changan=Чанган, Lifan=Лифан, BYD, FAW=Hongqi=Bestune, JAC, GAC, BAIC, SAIC
  Dongfeng=DFM=Voyah, Lixiang=Li Auto=Лисян, Kaiyi, Foton, Sitrak=Howo=Sinotruk, Shacman, Brilliance, Zotye`;

/** Makers and packers of parts. Their goods are genuine only under their own numbers. */
export const SUPPLIERS = `
  Bosch=Bosh=Бош, Denso=Денсо, Valeo=Валео, Delphi=Делфи=Дельфи, Hella=Хелла, Magneti Marelli=Marelli=Марелли
  Continental=Contitech=VDO=Siemens=Vitesco=Континенталь=Контитех=Сименс, Mahle=Knecht=Behr=Махле=Кнехт
  Schaeffler=LuK=INA=FAG=Ruville=Шеффлер=Рувиль, ZF=Sachs=Lemforder=Lemfoerder=Boge=Сакс=Лемфордер=Лемфердер
  Pierburg=Kolbenschmidt=Пирбург=Колбеншмидт, BorgWarner=Borg Warner=KKK=Beru=Wahler=Боргварнер, Aisin=Айсин=Аисин
  Febi=Febi Bilstein=SWAG=Blue Print=Феби=Сваг, Hitachi=Huco=Хитачи, NGK=NTK=Niterra=НЖК, Garrett=Garret=Honeywell=Гаррет=Гарретт
  Brembo=Брембо, TRW=Lucas=ТРВ, ATE, Textar=Текстар, Pagid, Mintex, Nisshinbo, Ferodo=Феродо, Jurid, Bendix, Galfer, Icer
  Zimmermann=Zimmerman=Otto Zimmermann=Циммерман, Remsa, Roadhouse, LPR, NiBK, Advics, Akebono, Kashiyama, Sumitomo, Sangsin=Hi-Q
  DBA, EBC, PowerStop, StopTech, Centric, Raybestos, Brannor, Rotinger, Fremax, SHW, Gerat, Friction Master, Frenkit, Budweg, Seinsa=Autofren
  KYB=Kayaba=Каяба, Bilstein=Бильштайн=Бильштейн, Monroe=Монро, Koni, Tokico, Eibach, Lesjofors, Kilen, Suplex, Mando=Мандо, Gabriel
  Arnott, Aerosus, Airbagit, Miessler, Dunlop, Wabco=Вабко, Knorr=Knorr-Bremse, AMK, Vibracoustic, Stabilus, Firestone
  Moog, Meyle=Майле=Мейле, CTR, Sankei, RBI, Sidem, Ocap, Teknorot, Optimal, Mapco, Vaico=Vemo=Ackoja, Topran=Hans Pries, JP Group
  SKF=СКФ, SNR=NTN, NSK, Koyo=JTEKT, Timken, Nachi, Iljin, GMB, GKN=Lobro=Loebro=Spidan, GSP, HDK, NKN, Metelli, Cifam, Spicer
  Gates=Гейтс, Dayco=Дайко, Optibelt, Bando, Mitsuboshi, Hutchinson, Litens, Iwis, Tsubaki, FAI, Kusima, Imale, Raceorly, OSK, Cloyes
  Elring=Элринг=Эльринг, Victor Reinz=Reinz=Рейнц, Corteco=Кортеко, Ajusa, Payen, Goetze, Glyco, Nural, BGA, Taiho, NPR, Teikin, Freccia, AMC
  Hepu=Хепу, Graf, Dolz, Saleri, Airtex, NPW, Geba, Vernet, Motorad, Tama, Facet, FAE, Meat Doria=Meat and Doria, Hoffer, Sidat
  Nissens=Ниссенс, NRF, AVA, Koyorad, Termal=Термал, Luzar=Лузар, Hanon=Halla, Doowon, Sanden, Kale, Polcar, Frigair, ACS Termal, Thermotec
  Mann=Mann-Filter=Манн, Hengst=Хенгст, Filtron=Фильтрон, Purflux, UFI, Wix, Fram, Sakura, Goodwill, Big Filter, Donaldson, Fleetguard, VIC
  Exedy=Экседи, Kraftech, Seco, Sonnax, Transtec, Melett, Jrone, Holset, IHI, Powertec, Kitturbo, SLTurbo, Refone
  Depo, TYC, Koito, Osram, Philips, ZKW, Automotive Lighting, Eagle Eyes, Junyan, Vland, Alkar, View Max, ULO
  Tong Yang=TYG, Gordon, FPI, Simyi, Jorden, Signeda, Body Parts, Sailing, Prasco, Klokkerholm, Van Wezel, Blic, Diederichs
  Pilkington, Fuyao=FYG, XYG, AGC, Sekurit, Nordglass, Benson, KMK, Lemson, Bosal, Walker, Polmostrow, Eberspacher
  Krauf=Крауф, Motorherz=Моторхерц, Startvolt=Стартвольт, HC-Cargo, AS-PL, WAI, Prestolite, Delco Remy, Eldix, Tesla Technics
  SAT, Stellox=Стеллокс, Patron, Febest=Фебест, Lynxauto=Lynx=Линкс, Metaco=Метако, Trialli=Триалли, Fenox=Фенокс, Zekkert=Зеккерт
  Masuma=Масума, Miles=Майлз, Marshall, Pilenga=Пиленга, Kortex=Кортекс, Sufix, Ganz, Masterkit, Quattro Freni, Zentparts, Torr, Double Force
  Just Drive, Tatsumi, Narichin, SB Nagamochi=Nagamochi, Nipparts, Japanparts, Ashika, Japko, Jakoparts=Herth Buss, NTY, Kamoka, Maxgear
  Borsehung, Vika, DPA, Dello, Automega, Ossca, Trucktec, Bapmic, Rein, Uro, Dorman, Cardone, Vaden, Sampa, Auger, Diesel Technic
  Britpart, Bearmach, Allmakes, Eurospare, Gparts, Pro Parts, Professional Parts, Parts-Mall=PMC, AMD, Onnuri, CarDex, Korea Star, Besf1ts
  NSP, Asva, Akitaka, Jikiu, Avantech, Tenacity, Hofer, Kroner, Asam, Finwhale, Weber, Absel, Amiwa, Azumi, Bautler, Brave, Carville, Cworks
  Deqst, Dextrim, Dominant, Edcon, Fixar, Francecar, Gallant, Hola, Jett, Kowze, Kraft, Mobiland, Nakayama, Norden, NK, Ootoko, Profit
  Roers=Roers Parts, Sensen, SWD, Tayga, Toto, TSN, Unio, UTM, Wezer, Zikmar, ZZVF, Zuiko, Fogel, Emmetec, Elstock, Lauber, Ridex, Stark
  Bremi, Janmor, Champion, Brisk, Eldor, Cargen, Kraftwerk, Lecar, Airline, Arirang, Gelzer, Segmatic, Winkod, Yokki, БелМаг`;
