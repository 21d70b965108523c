// What this browser remembers. Where storage is blocked, it lasts as long as the page.
import { randomText } from "./random.js";

/** @type {Map<string, any>} */
const fallback = new Map();

/** @type {(key: string) => any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`parlor.${key}`) ?? "null") ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

/** @type {(key: string, value: unknown) => void} */
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(`parlor.${key}`);
    else localStorage.setItem(`parlor.${key}`, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

/**
 * One token per room, so that a link which moves a seat gives away no other.
 * @param {string} code
 * @returns {string}
 */
export function tokenFor(code) {
  if (!recall(`token.${code}`)) remember(`token.${code}`, randomText(32));
  return recall(`token.${code}`);
}
