// Makes each server of this process listen on 127.0.0.1 alone, since the scratch world has no passwords.
import { Server } from "node:net";

const { listen } = Server.prototype;
Server.prototype.listen = function (where, ...rest) {
  const port = typeof where === "object" ? where.port : Number(where);
  if (!Number.isInteger(port)) return listen.call(this, where, ...rest);
  return listen.call(this, { port, host: "127.0.0.1" }, ...rest.filter((each) => typeof each === "function"));
};
