// A replay gives people the names that they have now, since the host may have changed an offensive one.

/**
 * Rewrites every person's name in a room or one of its own events, at any depth.
 * @param {any} data
 * @param {Record<string, {name: string}>} people As they are now.
 * @param {string} [key] What the data was found under, which in a list of people is an id.
 */
export function giveNamesNow(data, people, key = "") {
  if (!data || typeof data !== "object") return;
  const now = people[data.player ?? key]?.name;
  if (data.name && now) data.name = now;
  for (const [name, part] of Object.entries(data)) giveNamesNow(part, people, name);
}
