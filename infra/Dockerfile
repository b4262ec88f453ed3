# Two images of one program: `core`, and `browser` for the workers that open pages.
ARG NODE_IMAGE=node:26-bookworm-slim

FROM ${NODE_IMAGE} AS dependencies
WORKDIR /opt/zamer
ENV CI=true DO_NOT_TRACK=1
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
RUN npm install --global "$(node -p "require('./package.json').packageManager")"
RUN pnpm install --frozen-lockfile --ignore-scripts --prod

FROM dependencies AS build
COPY tsconfig.base.json ./
COPY scripts scripts
COPY apps apps
COPY packages packages
RUN pnpm install --frozen-lockfile --ignore-scripts && node scripts/build.mjs

FROM ${NODE_IMAGE} AS system
ENV NODE_ENV=production LANG=C.UTF-8
RUN install -d -o node -g node /files
WORKDIR /files
ENTRYPOINT ["zamer"]
CMD ["--help"]

FROM system AS program
COPY --from=dependencies /opt/zamer/node_modules /opt/zamer/node_modules
COPY --from=build /opt/zamer/dist /opt/zamer/dist
COPY package.json /opt/zamer/
COPY migrations /opt/zamer/migrations
# The checkout's modes come along, and may have been set by a strict umask.
RUN chmod -R a+rX /opt/zamer/package.json /opt/zamer/migrations && ln -s /opt/zamer/dist/zamer.js /usr/local/bin/zamer

FROM program AS core
USER node

# Chromium lies below the program, so that a change of sources does not download it again.
FROM system AS browser
RUN apt-get update \
  && apt-get install -y --no-install-recommends chromium chromium-headless-shell fonts-liberation xvfb xauth \
  && rm -rf /var/lib/apt/lists/*
COPY --from=program /opt/zamer /opt/zamer
# Only root can make the folder in which Xvfb listens.
RUN ln -s /opt/zamer/dist/zamer.js /usr/local/bin/zamer && install -d -m 1777 /tmp/.X11-unix
USER node
