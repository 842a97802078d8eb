CREATE TABLE "nightly_sweeps" (
	"name" text PRIMARY KEY NOT NULL,
	"night" date NOT NULL
);
--> statement-breakpoint
ALTER TABLE "users" DROP CONSTRAINT "users_email_unique";--> statement-breakpoint
CREATE UNIQUE INDEX "users_by_email" ON "users" USING btree ("email") WHERE email is not null;