import { index, integer, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { userColumn, users } from '@/features/account/accounts/server/tables';
import { instant, primaryId } from '@/platform/server/database/columns';
import type { GivenMetadata, Labels } from '../domain/object-metadata';

export interface StoredImage {
  width: number;
  height: number;
  /** The size in bytes of each smaller copy, by the width that it was made for. */
  copies: Record<number, number>;
}

/** A file's bytes never change: uploading to the same path makes a new row. */
export const files = pgTable(
  'files',
  {
    id: primaryId(),
    // No cascade: the row must go through `discardFiles`, or its bytes would stay behind.
    ownerId: uuid()
      .notNull()
      .references(() => users.id),
    path: text().notNull().unique(),
    contentType: text().notNull(),
    size: integer().notNull(),
    md5Hash: text().notNull(),
    image: jsonb().$type<StoredImage>(),
    /** Only photos have one. */
    downloadToken: text(),
    labels: jsonb().$type<Labels>().notNull(),
    metageneration: integer().notNull().default(1),
    /** Set on a file that was uploaded for a form, until the form is sent. */
    expiresAt: instant(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [index().on(table.ownerId), index().on(table.expiresAt)],
);
export type FileRow = typeof files.$inferSelect;

/** What uses a file, such as `job:{id}`. */
export const fileClaims = pgTable(
  'file_claims',
  {
    holder: text().notNull(),
    fileId: uuid()
      .notNull()
      .references(() => files.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.holder, table.fileId] }), index().on(table.fileId)],
);

/**
 * An upload, which holds its share of the quota until it is finished. A resumable one has its chunks in the file store, so
 * any server process can take the next one.
 */
export const uploads = pgTable(
  'uploads',
  {
    id: primaryId(),
    ownerId: userColumn(),
    path: text().notNull(),
    given: jsonb().$type<GivenMetadata>().notNull(),
    size: integer().notNull(),
    received: integer().notNull().default(0),
    chunkKeys: text().array().notNull().default([]),
    finishedAt: instant(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.ownerId), index().on(table.expiresAt)],
);
export type UploadRow = typeof uploads.$inferSelect;

/** Bytes that belong to no file. A key is listed here before it is written, so not even a crash leaves any behind. */
export const looseBlobs = pgTable(
  'loose_blobs',
  { key: text().primaryKey(), removeAt: instant().notNull() },
  (table) => [index().on(table.removeAt)],
);
