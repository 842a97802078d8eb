CREATE TABLE "statement_lines" (
	"record_id" uuid NOT NULL,
	"day" date NOT NULL,
	"basis" text NOT NULL,
	"kind" text NOT NULL,
	"rate_cents" bigint NOT NULL,
	"minutes" integer NOT NULL,
	"exact" bigint NOT NULL,
	CONSTRAINT "statement_lines_once" PRIMARY KEY("record_id","day","basis","kind","rate_cents")
);
--> statement-breakpoint
DROP TABLE "work_days";--> statement-breakpoint
ALTER TABLE "work_entries" DROP CONSTRAINT "work_entries_answer";--> statement-breakpoint
ALTER TABLE "work_records" ALTER COLUMN "job_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "work_records" ALTER COLUMN "application_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "work_records" ALTER COLUMN "hirer_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "work_records" ALTER COLUMN "worker_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "jobs" ADD COLUMN "overtime" text DEFAULT 'none' NOT NULL;--> statement-breakpoint
ALTER TABLE "work_entries" ADD COLUMN "shift" jsonb;--> statement-breakpoint
ALTER TABLE "work_entries" ADD COLUMN "changes" jsonb;--> statement-breakpoint
ALTER TABLE "work_entries" ADD COLUMN "before" jsonb;--> statement-breakpoint
ALTER TABLE "work_entries" ADD COLUMN "is_overtime" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "work_entries" ADD COLUMN "photos" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "work_entries" ADD COLUMN "key" uuid;--> statement-breakpoint
ALTER TABLE "work_entries" ADD COLUMN "redacted_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "work_entries" ADD COLUMN "is_replaced" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "work_entries" ADD COLUMN "answered_via" text;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "hirer_name" text;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "worker_name" text;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "hirer_is_gone" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "worker_is_gone" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "guest_phone" text;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "guest_email" text;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "link_hash" text;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "current_terms" jsonb;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "no_show_day" date;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "no_show_contested_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "no_show_reply" text;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "reminded_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "is_stale" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "summary" jsonb DEFAULT '{"sums":[],"paySteps":[],"disputedCount":0,"isCompletionAsked":false,"overdueFor":[]}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "work_records" ADD COLUMN "expense_cents" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "statement_lines" ADD CONSTRAINT "statement_lines_record_id_work_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."work_records"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "work_entries_by_key" ON "work_entries" USING btree ("record_id","added_by","key") WHERE key is not null;--> statement-breakpoint
CREATE INDEX "work_entries_record_id_date_index" ON "work_entries" USING btree ("record_id","date");--> statement-breakpoint
CREATE INDEX "work_entries_record_id_type_index" ON "work_entries" USING btree ("record_id","type");--> statement-breakpoint
CREATE INDEX "work_entries_corrections" ON "work_entries" USING btree ("corrects_id") WHERE corrects_id is not null;--> statement-breakpoint
CREATE INDEX "work_entries_open" ON "work_entries" USING btree ("record_id","position") WHERE status in ('waiting', 'disputed') and not is_replaced;--> statement-breakpoint
CREATE INDEX "work_records_stale" ON "work_records" USING btree ("id") WHERE is_stale;--> statement-breakpoint
ALTER TABLE "work_records" ADD CONSTRAINT "work_records_linkHash_unique" UNIQUE("link_hash");--> statement-breakpoint
ALTER TABLE "work_entries" ADD CONSTRAINT "work_entries_answer" CHECK ((status in ('waiting', 'noted')) = (answered_at is null));--> statement-breakpoint
ALTER TABLE "work_records" ADD CONSTRAINT "work_records_held" CHECK (hirer_id is not null or worker_id is not null);--> statement-breakpoint
-- The server works out each stale record's statement from its entries, before it takes a request.
UPDATE "work_records" SET
	"hirer_name" = hirer."name",
	"worker_name" = worker."name",
	"hirer_is_gone" = hirer."deleted_at" IS NOT NULL,
	"worker_is_gone" = worker."deleted_at" IS NOT NULL,
	"terms" = "terms" || '{"overtime":"none","weekStartsOn":"mon"}',
	"current_terms" = "terms" || '{"overtime":"none","weekStartsOn":"mon"}',
	"is_stale" = true
FROM "users" AS hirer, "users" AS worker
WHERE hirer."id" = "hirer_id" AND worker."id" = "worker_id";--> statement-breakpoint
ALTER TABLE "work_records"
	ALTER COLUMN "hirer_name" SET NOT NULL,
	ALTER COLUMN "worker_name" SET NOT NULL,
	ALTER COLUMN "current_terms" SET NOT NULL;--> statement-breakpoint
UPDATE "work_entries" SET "answered_via" = 'account' WHERE "answered_at" IS NOT NULL;--> statement-breakpoint
CREATE FUNCTION refuse_entry_edit() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	may_change text[] := '{is_replaced,reminded_at,overdue_at}';
BEGIN
	IF OLD.status = 'waiting' THEN
		may_change := may_change || '{status,dispute_reason,answered_at,answered_via}';
	END IF;
	IF NEW.redacted_at IS NOT NULL AND NEW.note IS NULL AND NEW.photos = '[]' AND coalesce(NEW.changes <@ OLD.changes, NEW.changes IS NULL) THEN
		may_change := may_change || '{redacted_at,note,photos,changes}';
	END IF;
	IF to_jsonb(NEW) - may_change <> to_jsonb(OLD) - may_change THEN
		RAISE EXCEPTION 'An entry of a work record cannot be edited' USING ERRCODE = 'check_violation';
	END IF;
	RETURN NEW;
END $$;--> statement-breakpoint
CREATE TRIGGER "work_entries_are_final" BEFORE UPDATE ON "work_entries" FOR EACH ROW EXECUTE FUNCTION refuse_entry_edit();
