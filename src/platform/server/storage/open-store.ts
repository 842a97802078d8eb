import { join } from 'node:path';
import type { Settings } from '../settings';
import { StartupError } from '../startup-error';
import type { BlobStore } from './blob-store';
import { diskStore } from './disk-store';
import { s3Store } from './s3-store';
import { storeFailed } from './store-failed';

export function openStore(settings: Settings): BlobStore {
  const store = chooseStore(settings);
  return {
    put: (key, bytes) => store.put(key, bytes).catch(storeFailed),
    open: (key, range) => store.open(key, range).catch(storeFailed),
    remove: (key) => store.remove(key).catch(storeFailed),
  };
}

function chooseStore({ DATA_DIR, S3_URL, S3_REGION, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY }: Settings): BlobStore {
  if (S3_URL && S3_ACCESS_KEY_ID && S3_SECRET_ACCESS_KEY) {
    return s3Store({
      url: S3_URL,
      region: S3_REGION,
      accessKeyId: S3_ACCESS_KEY_ID,
      secretAccessKey: S3_SECRET_ACCESS_KEY,
    });
  }
  // Falling back to the disk would scatter people's files over the machines of a cluster.
  if (S3_URL || S3_ACCESS_KEY_ID || S3_SECRET_ACCESS_KEY) {
    throw new StartupError('Set all of S3_URL, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY, or none of them.');
  }
  return diskStore(join(DATA_DIR, 'files'));
}
