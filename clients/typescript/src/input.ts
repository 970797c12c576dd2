// Reads what a caller wrote into a message. protobuf-es's `create` drops a field that it does not
// know, so a misspelt house rule would be ruled on, and signed, as if it had not been given.

import {
  create,
  type DescField,
  type DescMessage,
  type JsonValue,
  type Message,
  type MessageJsonType,
  type MessageShape,
  mergeFromJson,
  ScalarType,
} from "@bufbuild/protobuf";
import { type ReflectMessage, reflect } from "@bufbuild/protobuf/reflect";
import { BadRequestError, messageOf } from "./errors.js";

/** A message as the REST API's JSON, as a message from an answer, or as any mix of the two. */
export type Input<Schema extends DescMessage> = Either<
  MessageShape<Schema>,
  MessageJsonType<Schema>
>;

type Either<M, Json> =
  M | { [Key in keyof Json]?: Value<FieldOf<M, Key>, NonNullable<Json[Key]>> | undefined };

type FieldOf<M, Key> = Key extends keyof M
  ? NonNullable<M[Key]>
  : Extract<M[keyof M], { case: Key; value: unknown }>["value"];

type Value<M, Json> = [M] extends [Message]
  ? Either<M, Json>
  : [M, Json] extends [(infer Item)[], (infer JsonItem)[]]
    ? readonly Value<Item, JsonItem>[]
    : M | Json;

// DSSE has readers pass over an envelope's unknown members. None of them is signed.
const OPEN_MESSAGES = ["Envelope", "Signature"];

/** A fresh copy, which keeps the fields that a newer referee put in an answer. */
export function readInput<Schema extends DescMessage>(
  schema: Schema,
  input: unknown,
  path = "",
): MessageShape<Schema> {
  if (!isRecord(input)) throw bad(path, `expected an object, found ${kindOf(input)}`);
  const { $typeName, $unknown, ...given } = input;
  const message = create(schema);
  const target = reflect(schema, message);
  const seen = new Map<object, string>();
  for (const [key, value] of Object.entries(given).flatMap((entry) => unwrapOneof(schema, entry))) {
    if (value === undefined) continue;
    const at = path ? `${path}.${key}` : key;
    const field = fieldNamed(schema, key);
    if (!field) {
      if (OPEN_MESSAGES.includes(schema.name)) continue;
      const known = schema.fields.map((each) => each.jsonName).join(", ") || "none";
      throw bad(at, `unknown field; the fields of ${schema.name} are: ${known}`);
    }
    if (value === null) continue;
    const earlier = seen.get(field.oneof ?? field);
    if (earlier) throw bad(at, `cannot be given together with ${earlier}`);
    seen.set(field.oneof ?? field, key);
    setField(target, field, value, at);
  }
  if (Array.isArray($unknown) && $unknown.length > 0) {
    // Field numbers mean nothing in another type.
    if ($typeName !== undefined && $typeName !== schema.typeName) {
      throw bad(path, `expected ${schema.typeName}, found ${$typeName}`);
    }
    message.$unknown = [...$unknown];
  }
  return message;
}

export function fieldNamed(schema: DescMessage, key: string): DescField | undefined {
  return schema.fields.find((field) => field.jsonName === key || field.name === key);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  // Not an array, a Map or a promise that was not awaited: each would read as an empty message.
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** A message holds a move as `action: { case, value }`, where JSON has `[case]: value`. */
function unwrapOneof(schema: DescMessage, [key, value]: [string, unknown]): [string, unknown][] {
  const isOneof = schema.oneofs.some((oneof) => oneof.localName === key);
  if (!isOneof || !isRecord(value) || !("case" in value)) return [[key, value]];
  return value.case === undefined ? [] : [[String(value.case), value.value]];
}

function setField(target: ReflectMessage, field: DescField, value: unknown, path: string): void {
  if (field.fieldKind === "message") {
    target.set(field, reflect(field.message, readInput(field.message, value, path)));
  } else if (field.fieldKind === "list") {
    if (!Array.isArray(value)) throw bad(path, `expected a list, found ${kindOf(value)}`);
    const list = target.get(field);
    for (const [index, item] of value.entries()) {
      const at = `${path}[${index}]`;
      if (field.message) list.add(reflect(field.message, readInput(field.message, item, at)));
      else mergeJson(target, field, [item], at);
    }
  } else if (field.fieldKind === "map" && !isRecord(value)) {
    throw bad(path, `expected an object, found ${kindOf(value)}`);
  } else if (field.scalar === ScalarType.BYTES && value instanceof Uint8Array) {
    target.set(field, new Uint8Array(value));
  } else {
    mergeJson(target, field, value, path);
  }
}

function mergeJson(target: ReflectMessage, field: DescField, value: unknown, path: string): void {
  try {
    mergeFromJson(target.desc, target.message, { [field.jsonName]: value as JsonValue });
  } catch (error) {
    const names = field.enum?.values.slice(1).map((each) => each.name);
    throw bad(
      path,
      names
        ? `expected one of ${names.join(", ")}, found ${kindOf(value)}`
        : messageOf(error).replace(/^cannot decode .*? from JSON: (list item #\d+: )?/, ""),
    );
  }
}

function kindOf(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "a list";
  if (typeof value !== "object" || value === null) return String(value);
  return Object.prototype.toString.call(value);
}

function bad(field: string, problem: string): BadRequestError {
  const message = field ? `${field}: ${problem}` : problem;
  return new BadRequestError("INVALID_ARGUMENT", message, { field });
}
