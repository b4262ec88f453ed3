// Commas part brands, and `=` joins the names of one brand or one group of companies.
// A name that is also a Russian word, a car model or a type of unit (Патрон, Pilot, ABS, Jatco) is left out,
// or the model is listed under its maker: the longest name wins, so a Bentley Continental is not Continental's.

/** Makers of vehicles, and the brands under which they box their own parts. */
export const CAR_MAKERS = `
  Mercedes-Benz=Mercedes=Mersedes=Benz=MB=Daimler=Daimler AG=AMG=Maybach=Smart=Мерседес=Мерс=Мерседес-Бенц
  BMW=Mini=Rolls-Royce=Alpina=БМВ=Роллс-Ройс
  VAG=VW=Volkswagen=Audi=Skoda=Seat=Cupra=Porsche=Bentley=Lamborghini=ВАГ=Фольксваген=Ауди=Шкода=Порше=Бентли=Bentley Continental=Бентли Континенталь=Continental GT=Continental Flying Spur
  Toyota=Lexus=Daihatsu=Hino=Scion=Тойота=Тоета=Лексус, Nissan=Infiniti=Datsun=Ниссан=Инфинити, Honda=Acura=Хонда=Акура
  Mazda=Мазда, Mitsubishi=MMC=Fuso=Мицубиси=Митсубиси=Митсубиши=Мицубиши=Mitsubishi Gallant, Subaru=Субару, Suzuki=Сузуки, Isuzu=Исузу=Isuzu NPR
  Hyundai=Kia=Mobis=Genesis=HMC=Хендай=Хундай=Хендэ=Хюндай=Хендай Мобис=Киа=Мобис, SsangYong=Ssang Yong=KGM=Санг Йонг=Саньенг
  Land Rover=Range Rover=Rover=LR=JLR=Jaguar=Ленд Ровер=Лэнд Ровер=Рендж Ровер=Ягуар, Volvo=Вольво, Saab=Сааб
  Ford=Motorcraft=FoMoCo=Lincoln=Lincoln Continental=Форд, Chrysler=Jeep=Dodge=Mopar=RAM=Крайслер=Джип=Додж, Tesla=Тесла
  GM=General Motors=Opel=Chevrolet=Cadillac=GMC=Buick=Hummer=Pontiac=Vauxhall=Daewoo=Ravon=ACDelco=Опель=Шевроле=Кадиллак=Дэу
  Renault=Dacia=Рено, Peugeot=Citroen=PSA=Stellantis=Пежо=Ситроен, Fiat=Alfa Romeo=Lancia=Фиат
  Ferrari, Maserati, Aston Martin, McLaren, Lotus, Bugatti, Lada=АвтоВАЗ=ВАЗ=Лада, UAZ=УАЗ, GAZ, Kamaz=Камаз, МАЗ, Москвич, Aurus
  MAN, Scania=Скания, DAF=Paccar, Iveco=Ивеко, Freightliner, Cummins, Caterpillar, Komatsu, JCB, John Deere
  Kenworth, Peterbilt, Neoplan, Setra, Perkins, Deutz, Kubota, Yanmar, Liebherr, Bobcat, Doosan, Claas, CNH, ЯМЗ, ЗМЗ, Sollers
  Yamaha=Ямаха, Kawasaki, Ducati, KTM, Harley-Davidson, BRP=Can-Am=Sea-Doo=Ski-Doo=BRP Lynx, Polaris, Mercury`;

/** Those of the names above that stand on a car maker's boxes and on none of its cars. */
export const PARTS_BRANDS = 'vag, ваг, mobis, мобис, hyundai kia, mopar, motorcraft, fomoco, acdelco, psa, jlr, gm';

/** "Made in China" says nothing against a part for one of these. */
export const CHINESE_CAR_MAKERS = `
  Chery=Exeed=Omoda=Jaecoo=Jetour=Tenet=Чери=Эксид=Омода, Haval=Great Wall=GWM=Tank=Wey=Хавал=Хавейл
  Geely=Zeekr=Lynk=Belgee=Джили=Зикр, Changan=Чанган, Lifan=Лифан, BYD, FAW=Hongqi=Bestune, JAC, GAC, BAIC, SAIC
  Dongfeng=DFM=Voyah, Lixiang=Li Auto=Лисян, Kaiyi, Foton, Sitrak=Howo=Sinotruk, Shacman, Brilliance, Zotye
  Aito=Seres, Avatr, Nio, Xpeng, Skywell, Livan, SWM, Haima, Hawtai, Evolute, Xcite, JMC, Weichai, Yutong, Higer, King Long, CFMoto`;

/** Makers and packers of parts. Their goods are genuine only under their own numbers. */
export const SUPPLIERS = `
  Bosch=Bosh=Бош, Denso=Денсо, Valeo=Валео, Delphi=Делфи=Дельфи, Hella=Хелла, Magneti Marelli=Marelli=Марелли
  Continental=Contitech=VDO=Siemens=Vitesco=Континенталь=Контитех=Сименс, Mahle=Knecht=Behr=Махле=Малле=Кнехт
  Schaeffler=LuK=INA=FAG=Ruville=Шеффлер=Рувиль, ZF=Sachs=Lemforder=Lemfoerder=Boge=Сакс=Лемфордер=Лемфердер
  Pierburg=Kolbenschmidt=Пирбург=Колбеншмидт, BorgWarner=Borg Warner=KKK=Beru=Wahler=Боргварнер, Aisin=Айсин=Аисин
  Febi=Febi Bilstein=SWAG=Blue Print=Феби=Сваг, Hitachi=Huco=Хитачи, NGK=NTK=Niterra=НЖК, Garrett=Garret=Honeywell=Гаррет=Гарретт
  Brembo=Брембо, TRW=Lucas=ТРВ, ATE, Textar=Текстар, Pagid, Mintex, Nisshinbo, Ferodo=Феродо=Ферродо, Jurid, Bendix, Galfer, Icer
  Zimmermann=Zimmerman=Otto Zimmermann=Циммерман=Циммерманн=Зиммерман, Remsa=Ремса, Roadhouse, LPR, NiBK=Нибк, Advics, Akebono, Kashiyama, Sumitomo, Sangsin=Сангсин=Hi-Q
  DBA, EBC, PowerStop, StopTech, Centric, Raybestos, Brannor, Rotinger, Fremax, SHW, Gerat, Friction Master, Frenkit, Budweg, Seinsa=Autofren
  KYB=Kayaba=Каяба, Bilstein=Бильштайн=Бильштейн, Monroe=Монро, Koni, Tokico, Eibach, Lesjofors, Kilen, Suplex, Mando=Мандо, Gabriel
  Arnott=Арнотт, Aerosus, Airbagit, Miessler, Dunlop, Wabco=Вабко, Knorr=Knorr-Bremse, AMK, Vibracoustic, Stabilus, Firestone
  Moog, Meyle=Майле=Мейле, CTR, Sankei, RBI, Sidem, Ocap, Teknorot, Optimal, Mapco, Vaico=Vemo=Ackoja, Topran=Hans Pries, JP Group
  SKF=СКФ, SNR=NTN, NSK, Koyo=JTEKT, Timken, Nachi, Iljin, GMB, GKN=Lobro=Loebro=Spidan, GSP, HDK, NKN, Metelli, Cifam, Spicer
  Gates=Гейтс, Dayco=Дайко, Optibelt, Bando, Mitsuboshi, Hutchinson, Litens, Iwis, Tsubaki, FAI, Kusima, Imale, Raceorly, OSK, Cloyes
  Elring=Элринг=Эльринг, Victor Reinz=Reinz=Рейнц, Corteco=Кортеко, Ajusa, Payen, Goetze, Glyco, Nural, BGA, Taiho, NPR, Teikin, Freccia, AMC
  Hepu=Хепу, Graf, Dolz=Долз, Saleri, Airtex, NPW, Geba, Vernet, Motorad, Tama, Facet, FAE, Meat Doria=Meat and Doria, Hoffer, Sidat
  Nissens=Ниссенс, NRF, AVA, Koyorad, Termal=Термал, Luzar=Лузар, Hanon=Halla, Doowon, Sanden, Kale, Polcar, Frigair, ACS Termal, Thermotec
  Mann=Mann-Filter=Манн, Hengst=Хенгст, Filtron=Фильтрон, Purflux, UFI, Wix, Fram, Sakura, Goodwill, Big Filter, Donaldson, Fleetguard, VIC
  Exedy=Экседи, Kraftech, Seco, Sonnax, Transtec, Melett=Мелетт, Jrone, Holset, IHI, Powertec, Kitturbo, SL Turbo, Refone
  Depo, TYC, Koito, Osram=Осрам, Philips=Филипс, ZKW, Automotive Lighting, Eagle Eyes, Junyan, Vland, Alkar, View Max, ULO
  Tong Yang=TYG, Gordon, FPI, Simyi, Jorden, Signeda, Body Parts, Sailing, Prasco, Klokkerholm, Van Wezel, Blic, Diederichs
  Pilkington=Пилкингтон, Fuyao=FYG, XYG, AGC, Sekurit, Nordglass, Benson, KMK, Lemson, Bosal, Walker, Polmostrow, Eberspacher
  Krauf=Крауф, Motorherz=Моторхерц, Startvolt=Стартвольт, HC-Cargo, AS-PL, WAI, Prestolite, Delco Remy, Eldix, Tesla Technics
  SAT, Stellox=Стеллокс, Patron, Febest=Фебест, Lynxauto=Lynx=Линкс, Metaco=Метако, Trialli=Триалли, Fenox=Фенокс, Zekkert=Зеккерт
  Masuma=Масума, Miles=Майлз, Marshall, Pilenga=Пиленга, Kortex=Кортекс, Sufix, Ganz, Masterkit, Quattro Freni, Zentparts, Torr, Double Force
  Just Drive, Tatsumi, Narichin, SB Nagamochi=Nagamochi, Nipparts, Japanparts, Ashika, Japko, Jakoparts=Herth Buss, NTY, Kamoka, Maxgear
  Borsehung, Vika, DPA, Dello, Automega, Ossca, Trucktec, Bapmic, Rein, Uro, Dorman=Дорман, Cardone, Vaden, Sampa=Сампа, Auger, Diesel Technic
  Britpart=Бритпарт, Bearmach, Allmakes, Eurospare, Gparts, Pro Parts, Professional Parts, Parts-Mall=PMC, AMD, Onnuri, CarDex, Korea Star, Besf1ts
  NSP, Asva, Akitaka, Jikiu, Avantech, Tenacity, Hofer, Kroner, Asam, Finwhale, Weber, Absel, Amiwa, Azumi, Bautler, Brave, Carville, Cworks
  Deqst, Dextrim, Dominant, Edcon, Fixar, Francecar, Gallant, Hola, Jett, Kowze, Kraft, Mobiland, Nakayama, Norden, NK, Ootoko, Profit
  Roers=Roers Parts, Sensen, SWD, Tayga, Toto, TSN, Unio, UTM, Wezer, Zikmar, ZZVF, Zuiko, Fogel, Emmetec, Elstock, Lauber, Ridex, Stark
  Bremi, Janmor, Champion, Brisk, Eldor, Cargen, Kraftwerk, Lecar, Airline, Arirang, Gelzer, Segmatic, Winkod, Yokki, БелМаг
  DT Spare Parts, Dinex, Kongsberg, Sorl, Cojali, Rostar, Templin, Euroricambi, Bergkraft, Mansons
  Melling, Fel-Pro, Mevotech, Standard Motor Products, Four Seasons, Spectra Premium, Wagner, Sealed Power, Enginetech, Rancho, Ironman, Tough Dog
  Liwei, United Diesel, Stanadyne, Zexel, Seiken, Musashi, NOK, Yulim
  Varta=Варта, Exide, Banner, Mutlu, Topla, Yuasa, Delkor, Huf, Kiekert, Brose, Schrader, Intermotor, Calorstat
  Aslyx, Malo, Birth, Rapro, Sasic, Lemark, Comline, Borg Beck, Quinton Hazell, Triscan, Denckermann, Kavo, Fortune Line
  Casp, Atek, Technoplast=Технопласт, Maxton, Akrapovic, Eisenmann, Milltek, Hardrace, Powerflex, Ohlins, Tein`;

/** What people write in place of a brand. */
export const NOT_BRANDS = `
  Germany, Japan, Korea, China, USA, Europe, Italy, France, Spain, Poland, Czech, Turkey, India, Thailand, England, Sweden, made, OEM, OE, VIN, other, original, genuine, none, no, unknown
  Германия, Япония, Корея, Китай, США, Европа, Россия, оригинал, ориг, оригинальный, другой, другое, другая, прочие, разные
  нет, не указан, не знаю, неизвестен, неизвестный, без бренда`;
