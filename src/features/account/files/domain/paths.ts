import type { ImageWidth } from './limits';

export const BUCKET = 'trabajos';
export const OBJECTS = `/v0/b/${BUCKET}/o`;
export const MAX_PATH_LENGTH = 400;

/** A photo can be seen by whoever is given its address. A document has no such address. */
export type Folder = 'photos' | 'documents';

export function homeOf(userId: string): string {
  return `users/${userId}/`;
}

/** Null unless the path names a file in one of this person's two folders. */
export function folderOf(path: string, userId: string): Folder | null {
  if (!path.startsWith(homeOf(userId))) return null;
  const [folder, ...names] = path.slice(homeOf(userId).length).split('/');
  return names.length > 0 && (folder === 'photos' || folder === 'documents') ? folder : null;
}

export function isWellFormedPath(path: string): boolean {
  const hasOddCharacter = /\p{Cc}/u.test(path) || !path.isWellFormed();
  return path.length <= MAX_PATH_LENGTH && !hasOddCharacter && !path.split('/').some((name) => /^\.{0,2}$/.test(name));
}

export function objectAddress(path: string): string {
  return `${OBJECTS}/${encodeURIComponent(path)}`;
}

export function downloadAddress(path: string, token?: string | null): string {
  return `${objectAddress(path)}?alt=media${token ? `&token=${token}` : ''}`;
}

export function atWidth(address: string, width: ImageWidth): string {
  return `${address}${address.includes('?') ? '&' : '?'}width=${width}`;
}
