/** Which screen is shown. It is kept in the address, so that the phone's Back goes back. */

import { signal } from "@preact/signals";

function read(): { screen: string; key: string } {
  const query = new URLSearchParams(location.hash.slice(1)), [[screen, key] = ["play", ""]] = query;
  return { screen, key };
}

export const route = signal(read());
addEventListener("hashchange", () => route.value = read());

export function link(screen: string, key?: string): string {
  return `#${key === undefined ? screen : new URLSearchParams({ [screen]: key })}`;
}
