import { expect, test } from "vitest";
import { CLIENT_MESSAGES } from "./client-messages.ts";
import { decodeServerMessage } from "./codec.ts";

test("a client ignores types and fields that it does not know", () => {
  expect(decodeServerMessage('{"type":"fireworks"}')).toBeNull();
  expect(decodeServerMessage('{"type":"state","frame":1,"boards":[{"seat":0,"glow":3}],"mood":1}')).toEqual({
    type: "state",
    frame: 1,
    boards: [{ seat: 0 }],
  });
});

test.each([
  ['{"type":"state","frame":1,"boards":[{"seat":0,"rows":["short"]}]}', "boards.0.rows.0"],
  ['{"type":"state","frame":1,"boards":[{"seat":0,"next":"\\u001b"}]}', "boards.0.next"],
  ['{"type":"state","frame":1,"boards":[{"seat":100}]}', "boards.0.seat"],
  ['{"type":"welcome"}', "protocol"],
])("a client refuses %s", (text, field) => {
  expect(() => decodeServerMessage(text)).toThrow(`"${field}"`);
});

test.each([
  { type: "keys", epoch: 1, frame: 1, inputs: Array(1000).fill({}) },
  { type: "claim", name: "Ada", secrets: Array(1000).fill(0) },
  { type: "create", bots: Array(1000).fill(0) },
])("an overlong list in $type is refused for its length, with no item checked", (message) => {
  expect(CLIENT_MESSAGES[message.type].safeParse(message).error.issues).toMatchObject([{ code: "too_big" }]);
});
