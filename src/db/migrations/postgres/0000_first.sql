CREATE TABLE "accounts" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"name_key" text COLLATE "C" NOT NULL,
	"password_hash" text COLLATE "C",
	"login" bigint NOT NULL,
	"valid_from" bigint NOT NULL,
	"test" boolean NOT NULL,
	"created_at" bigint NOT NULL,
	CONSTRAINT "accounts_name_key_unique" UNIQUE("name_key")
);
--> statement-breakpoint
CREATE TABLE "players" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"name" text COLLATE "C" NOT NULL,
	"exp" bigint NOT NULL,
	"gold" bigint NOT NULL,
	"fighting_pet" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "admin_log" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"at" bigint NOT NULL,
	"address" text COLLATE "C" NOT NULL,
	"action" text COLLATE "C" NOT NULL,
	"details" text NOT NULL,
	"outcome" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "announcements" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"text" text COLLATE "C" NOT NULL,
	"until" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sanctions" (
	"player_id" text COLLATE "C" NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"reason" text COLLATE "C" NOT NULL,
	"until" bigint,
	CONSTRAINT "sanctions_player_id_kind_pk" PRIMARY KEY("player_id","kind")
);
--> statement-breakpoint
CREATE TABLE "battles" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"run_id" text COLLATE "C" NOT NULL,
	"mode" text COLLATE "C" NOT NULL,
	"map" text COLLATE "C" NOT NULL,
	"content_hash" text COLLATE "C" NOT NULL,
	"rated" boolean NOT NULL,
	"status" text COLLATE "C" NOT NULL,
	"started_at" bigint NOT NULL,
	"ended_at" bigint
);
--> statement-breakpoint
CREATE TABLE "contents" (
	"hash" text COLLATE "C" PRIMARY KEY NOT NULL,
	"archive" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "entrants" (
	"battle_id" text COLLATE "C" NOT NULL,
	"player_id" text COLLATE "C" NOT NULL,
	"seat" bigint NOT NULL,
	"pet_id" text COLLATE "C",
	"outcome" text COLLATE "C",
	"exp" bigint NOT NULL,
	CONSTRAINT "entrants_battle_id_player_id_pk" PRIMARY KEY("battle_id","player_id")
);
--> statement-breakpoint
CREATE TABLE "escrow" (
	"battle_id" text COLLATE "C" NOT NULL,
	"player_id" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"count" bigint NOT NULL,
	CONSTRAINT "escrow_battle_id_player_id_item_pk" PRIMARY KEY("battle_id","player_id","item")
);
--> statement-breakpoint
CREATE TABLE "meetings" (
	"player_id" text COLLATE "C" NOT NULL,
	"opponent_id" text COLLATE "C" NOT NULL,
	"day" bigint NOT NULL,
	"count" bigint NOT NULL,
	CONSTRAINT "meetings_player_id_opponent_id_pk" PRIMARY KEY("player_id","opponent_id")
);
--> statement-breakpoint
CREATE TABLE "saves" (
	"player_id" text COLLATE "C" NOT NULL,
	"mode" text COLLATE "C" NOT NULL,
	"map" text COLLATE "C" NOT NULL,
	"run_id" text COLLATE "C" NOT NULL,
	"content_hash" text COLLATE "C" NOT NULL,
	"rules_version" bigint NOT NULL,
	"setup" text COLLATE "C" NOT NULL,
	"world" "bytea" NOT NULL,
	"saved_at" bigint NOT NULL,
	CONSTRAINT "saves_player_id_mode_map_pk" PRIMARY KEY("player_id","mode","map")
);
--> statement-breakpoint
CREATE TABLE "items" (
	"player_id" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"count" bigint NOT NULL,
	"worn" boolean NOT NULL,
	"expires_at" bigint,
	CONSTRAINT "items_player_id_item_pk" PRIMARY KEY("player_id","item")
);
--> statement-breakpoint
CREATE TABLE "ledger" (
	"player_id" text COLLATE "C" NOT NULL,
	"asset" text COLLATE "C" NOT NULL,
	"amount" bigint NOT NULL,
	"cause" text COLLATE "C" NOT NULL,
	"at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pets" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"player_id" text COLLATE "C" NOT NULL,
	"species" text COLLATE "C" NOT NULL,
	"quality" bigint NOT NULL,
	"exp" bigint NOT NULL,
	"stars" bigint NOT NULL,
	"iq" bigint NOT NULL,
	"happy" bigint NOT NULL,
	"magic" bigint NOT NULL,
	"physique" bigint NOT NULL,
	"agility" bigint NOT NULL,
	"luck" bigint NOT NULL,
	"offer" text,
	"talents" text NOT NULL,
	"assists" boolean NOT NULL,
	"hatched_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tasks" (
	"player_id" text COLLATE "C" NOT NULL,
	"task" text COLLATE "C" NOT NULL,
	"day" bigint NOT NULL,
	"counts" text NOT NULL,
	"claimed" boolean NOT NULL,
	CONSTRAINT "tasks_player_id_task_pk" PRIMARY KEY("player_id","task")
);
--> statement-breakpoint
CREATE TABLE "checkpoints" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"page" bigint NOT NULL,
	"size" bigint NOT NULL,
	"tries" bigint NOT NULL,
	"data" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "journals" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"content_hash" text COLLATE "C" NOT NULL,
	"head" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pages" (
	"id" text COLLATE "C" NOT NULL,
	"page" bigint NOT NULL,
	"data" "bytea" NOT NULL,
	CONSTRAINT "pages_id_page_pk" PRIMARY KEY("id","page")
);
--> statement-breakpoint
CREATE TABLE "replays" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"ended_at" bigint NOT NULL,
	"size" bigint NOT NULL,
	"ending" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "custodies" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"host" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "hosts" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"since" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "receipts" (
	"key" text COLLATE "C" PRIMARY KEY NOT NULL,
	"reply" text COLLATE "C" NOT NULL,
	"at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "secrets" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"value" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "history" (
	"battle_id" text COLLATE "C" NOT NULL,
	"player_id" text COLLATE "C" NOT NULL,
	"mode" text COLLATE "C" NOT NULL,
	"map" text COLLATE "C" NOT NULL,
	"ended_at" bigint NOT NULL,
	"team" bigint NOT NULL,
	"bots" bigint NOT NULL,
	"outcome" text COLLATE "C" NOT NULL,
	"quit" boolean NOT NULL,
	"exp" bigint NOT NULL,
	"rating_change" bigint,
	CONSTRAINT "history_battle_id_player_id_pk" PRIMARY KEY("battle_id","player_id")
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"player_id" text COLLATE "C" NOT NULL,
	"mode" text COLLATE "C" NOT NULL,
	"test" boolean NOT NULL,
	"mu" double precision NOT NULL,
	"sigma" double precision NOT NULL,
	"rating" bigint NOT NULL,
	"battles" bigint NOT NULL,
	"wins" bigint NOT NULL,
	"rated_at" bigint NOT NULL,
	CONSTRAINT "ratings_player_id_mode_pk" PRIMARY KEY("player_id","mode")
);
--> statement-breakpoint
CREATE TABLE "relations" (
	"player_id" text COLLATE "C" NOT NULL,
	"other_id" text COLLATE "C" NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"since" bigint NOT NULL,
	CONSTRAINT "relations_player_id_other_id_pk" PRIMARY KEY("player_id","other_id")
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"player_id" text COLLATE "C" NOT NULL,
	"line_id" text COLLATE "C" NOT NULL,
	"accused_id" text COLLATE "C" NOT NULL,
	"channel" text COLLATE "C" NOT NULL,
	"text" text COLLATE "C" NOT NULL,
	"reason" text COLLATE "C" NOT NULL,
	"context" text COLLATE "C" NOT NULL,
	"is_open" boolean NOT NULL,
	"at" bigint NOT NULL,
	CONSTRAINT "reports_player_id_line_id_pk" PRIMARY KEY("player_id","line_id")
);
--> statement-breakpoint
CREATE TABLE "attachments" (
	"letter_id" text COLLATE "C" NOT NULL,
	"player_id" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"count" bigint NOT NULL,
	CONSTRAINT "attachments_letter_id_item_pk" PRIMARY KEY("letter_id","item")
);
--> statement-breakpoint
CREATE TABLE "letters" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"player_id" text COLLATE "C" NOT NULL,
	"sender_id" text COLLATE "C",
	"subject" text COLLATE "C" NOT NULL,
	"text" text COLLATE "C" NOT NULL,
	"gold" bigint NOT NULL,
	"is_read" boolean NOT NULL,
	"sent_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lots" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"test" boolean NOT NULL,
	"place" bigint NOT NULL,
	"seller_id" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"count" bigint NOT NULL,
	"price" bigint NOT NULL,
	"bidder_id" text COLLATE "C",
	"bid" bigint NOT NULL,
	"calls" bigint NOT NULL,
	"rounds" bigint NOT NULL,
	CONSTRAINT "lots_seller_id_unique" UNIQUE("seller_id")
);
--> statement-breakpoint
CREATE TABLE "purchases" (
	"player_id" text COLLATE "C" NOT NULL,
	"ware" text COLLATE "C" NOT NULL,
	"count" bigint NOT NULL,
	"restocks_at" bigint NOT NULL,
	CONSTRAINT "purchases_player_id_ware_pk" PRIMARY KEY("player_id","ware")
);
--> statement-breakpoint
CREATE TABLE "sales" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"player_id" text COLLATE "C" NOT NULL,
	"item" text COLLATE "C" NOT NULL,
	"count" bigint NOT NULL,
	"gold" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "players" ADD CONSTRAINT "players_id_accounts_id_fk" FOREIGN KEY ("id") REFERENCES "public"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sanctions" ADD CONSTRAINT "sanctions_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entrants" ADD CONSTRAINT "entrants_battle_id_battles_id_fk" FOREIGN KEY ("battle_id") REFERENCES "public"."battles"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entrants" ADD CONSTRAINT "entrants_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "escrow" ADD CONSTRAINT "escrow_battle_id_battles_id_fk" FOREIGN KEY ("battle_id") REFERENCES "public"."battles"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "escrow" ADD CONSTRAINT "escrow_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "meetings" ADD CONSTRAINT "meetings_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "meetings" ADD CONSTRAINT "meetings_opponent_id_players_id_fk" FOREIGN KEY ("opponent_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saves" ADD CONSTRAINT "saves_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saves" ADD CONSTRAINT "saves_content_hash_contents_hash_fk" FOREIGN KEY ("content_hash") REFERENCES "public"."contents"("hash") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "items" ADD CONSTRAINT "items_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger" ADD CONSTRAINT "ledger_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pets" ADD CONSTRAINT "pets_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custodies" ADD CONSTRAINT "custodies_id_battles_id_fk" FOREIGN KEY ("id") REFERENCES "public"."battles"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "history" ADD CONSTRAINT "history_battle_id_battles_id_fk" FOREIGN KEY ("battle_id") REFERENCES "public"."battles"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "history" ADD CONSTRAINT "history_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "relations" ADD CONSTRAINT "relations_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "relations" ADD CONSTRAINT "relations_other_id_players_id_fk" FOREIGN KEY ("other_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_accused_id_players_id_fk" FOREIGN KEY ("accused_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attachments" ADD CONSTRAINT "attachments_letter_id_letters_id_fk" FOREIGN KEY ("letter_id") REFERENCES "public"."letters"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attachments" ADD CONSTRAINT "attachments_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "letters" ADD CONSTRAINT "letters_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "letters" ADD CONSTRAINT "letters_sender_id_players_id_fk" FOREIGN KEY ("sender_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lots" ADD CONSTRAINT "lots_seller_id_players_id_fk" FOREIGN KEY ("seller_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lots" ADD CONSTRAINT "lots_bidder_id_players_id_fk" FOREIGN KEY ("bidder_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "purchases" ADD CONSTRAINT "purchases_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sales" ADD CONSTRAINT "sales_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "battles_status" ON "battles" USING btree ("status");--> statement-breakpoint
CREATE INDEX "battles_run" ON "battles" USING btree ("run_id");--> statement-breakpoint
CREATE INDEX "entrants_player" ON "entrants" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "escrow_player" ON "escrow" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "meetings_opponent" ON "meetings" USING btree ("opponent_id");--> statement-breakpoint
CREATE INDEX "saves_content" ON "saves" USING btree ("content_hash");--> statement-breakpoint
CREATE INDEX "items_item" ON "items" USING btree ("item");--> statement-breakpoint
CREATE INDEX "ledger_player" ON "ledger" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "pets_player" ON "pets" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "pets_species" ON "pets" USING btree ("species");--> statement-breakpoint
CREATE INDEX "journals_content" ON "journals" USING btree ("content_hash");--> statement-breakpoint
CREATE INDEX "replays_age" ON "replays" USING btree ("ended_at","size");--> statement-breakpoint
CREATE INDEX "custodies_host" ON "custodies" USING btree ("host");--> statement-breakpoint
CREATE INDEX "receipts_at" ON "receipts" USING btree ("at");--> statement-breakpoint
CREATE INDEX "history_player" ON "history" USING btree ("player_id","ended_at");--> statement-breakpoint
CREATE INDEX "ratings_board" ON "ratings" USING btree ("mode","test","rating" DESC NULLS FIRST,"rated_at");--> statement-breakpoint
CREATE INDEX "relations_other" ON "relations" USING btree ("other_id","kind");--> statement-breakpoint
CREATE INDEX "reports_accused" ON "reports" USING btree ("accused_id");--> statement-breakpoint
CREATE INDEX "reports_at" ON "reports" USING btree ("at");--> statement-breakpoint
CREATE INDEX "attachments_player" ON "attachments" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "letters_player" ON "letters" USING btree ("player_id","id");--> statement-breakpoint
CREATE INDEX "letters_sender" ON "letters" USING btree ("sender_id");--> statement-breakpoint
CREATE INDEX "lots_queue" ON "lots" USING btree ("test","place","id");--> statement-breakpoint
CREATE INDEX "lots_bidder" ON "lots" USING btree ("bidder_id");--> statement-breakpoint
CREATE INDEX "sales_player" ON "sales" USING btree ("player_id");