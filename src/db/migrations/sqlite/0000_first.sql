CREATE TABLE `accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`name_key` text NOT NULL,
	`password_hash` text,
	`login` integer NOT NULL,
	`valid_from` integer NOT NULL,
	`test` integer NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `accounts_name_key_unique` ON `accounts` (`name_key`);--> statement-breakpoint
CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`name` text NOT NULL,
	`exp` integer NOT NULL,
	`gold` integer NOT NULL,
	`fighting_pet` text NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `admin_log` (
	`id` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`address` text NOT NULL,
	`action` text NOT NULL,
	`details` text NOT NULL,
	`outcome` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `announcements` (
	`id` text PRIMARY KEY NOT NULL,
	`text` text NOT NULL,
	`until` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `sanctions` (
	`player_id` text NOT NULL,
	`kind` text NOT NULL,
	`reason` text NOT NULL,
	`until` integer,
	PRIMARY KEY(`player_id`, `kind`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `battles` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`run_id` text NOT NULL,
	`mode` text NOT NULL,
	`map` text NOT NULL,
	`content_hash` text NOT NULL,
	`rated` integer NOT NULL,
	`status` text NOT NULL,
	`started_at` integer NOT NULL,
	`ended_at` integer
);
--> statement-breakpoint
CREATE INDEX `battles_status` ON `battles` (`status`);--> statement-breakpoint
CREATE INDEX `battles_run` ON `battles` (`run_id`);--> statement-breakpoint
CREATE TABLE `contents` (
	`hash` text PRIMARY KEY NOT NULL,
	`archive` blob NOT NULL
);
--> statement-breakpoint
CREATE TABLE `entrants` (
	`battle_id` text NOT NULL,
	`player_id` text NOT NULL,
	`seat` integer NOT NULL,
	`pet_id` text,
	`outcome` text,
	`exp` integer NOT NULL,
	PRIMARY KEY(`battle_id`, `player_id`),
	FOREIGN KEY (`battle_id`) REFERENCES `battles`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `entrants_player` ON `entrants` (`player_id`);--> statement-breakpoint
CREATE TABLE `escrow` (
	`battle_id` text NOT NULL,
	`player_id` text NOT NULL,
	`item` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`battle_id`, `player_id`, `item`),
	FOREIGN KEY (`battle_id`) REFERENCES `battles`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `escrow_player` ON `escrow` (`player_id`);--> statement-breakpoint
CREATE TABLE `meetings` (
	`player_id` text NOT NULL,
	`opponent_id` text NOT NULL,
	`day` integer NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`player_id`, `opponent_id`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`opponent_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `meetings_opponent` ON `meetings` (`opponent_id`);--> statement-breakpoint
CREATE TABLE `saves` (
	`player_id` text NOT NULL,
	`mode` text NOT NULL,
	`map` text NOT NULL,
	`run_id` text NOT NULL,
	`content_hash` text NOT NULL,
	`rules_version` integer NOT NULL,
	`setup` text NOT NULL,
	`world` blob NOT NULL,
	`saved_at` integer NOT NULL,
	PRIMARY KEY(`player_id`, `mode`, `map`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`content_hash`) REFERENCES `contents`(`hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `saves_content` ON `saves` (`content_hash`);--> statement-breakpoint
CREATE TABLE `items` (
	`player_id` text NOT NULL,
	`item` text NOT NULL,
	`count` integer NOT NULL,
	`worn` integer NOT NULL,
	`expires_at` integer,
	PRIMARY KEY(`player_id`, `item`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `items_item` ON `items` (`item`);--> statement-breakpoint
CREATE TABLE `ledger` (
	`player_id` text NOT NULL,
	`asset` text NOT NULL,
	`amount` integer NOT NULL,
	`cause` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `ledger_player` ON `ledger` (`player_id`);--> statement-breakpoint
CREATE TABLE `pets` (
	`id` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`species` text NOT NULL,
	`quality` integer NOT NULL,
	`exp` integer NOT NULL,
	`stars` integer NOT NULL,
	`iq` integer NOT NULL,
	`happy` integer NOT NULL,
	`magic` integer NOT NULL,
	`physique` integer NOT NULL,
	`agility` integer NOT NULL,
	`luck` integer NOT NULL,
	`offer` text,
	`talents` text NOT NULL,
	`assists` integer NOT NULL,
	`hatched_at` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `pets_player` ON `pets` (`player_id`);--> statement-breakpoint
CREATE INDEX `pets_species` ON `pets` (`species`);--> statement-breakpoint
CREATE TABLE `tasks` (
	`player_id` text NOT NULL,
	`task` text NOT NULL,
	`day` integer NOT NULL,
	`counts` text NOT NULL,
	`claimed` integer NOT NULL,
	PRIMARY KEY(`player_id`, `task`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `checkpoints` (
	`id` text PRIMARY KEY NOT NULL,
	`page` integer NOT NULL,
	`size` integer NOT NULL,
	`tries` integer NOT NULL,
	`data` blob NOT NULL
);
--> statement-breakpoint
CREATE TABLE `journals` (
	`id` text PRIMARY KEY NOT NULL,
	`content_hash` text NOT NULL,
	`head` blob NOT NULL
);
--> statement-breakpoint
CREATE INDEX `journals_content` ON `journals` (`content_hash`);--> statement-breakpoint
CREATE TABLE `pages` (
	`id` text NOT NULL,
	`page` integer NOT NULL,
	`data` blob NOT NULL,
	PRIMARY KEY(`id`, `page`)
);
--> statement-breakpoint
CREATE TABLE `replays` (
	`id` text PRIMARY KEY NOT NULL,
	`ended_at` integer NOT NULL,
	`size` integer NOT NULL,
	`ending` blob NOT NULL
);
--> statement-breakpoint
CREATE INDEX `replays_age` ON `replays` (`ended_at`,`size`);--> statement-breakpoint
CREATE TABLE `custodies` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`host` text NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `battles`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `custodies_host` ON `custodies` (`host`);--> statement-breakpoint
CREATE TABLE `hosts` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`since` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `receipts` (
	`key` text PRIMARY KEY NOT NULL,
	`reply` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `receipts_at` ON `receipts` (`at`);--> statement-breakpoint
CREATE TABLE `secrets` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `history` (
	`battle_id` text NOT NULL,
	`player_id` text NOT NULL,
	`mode` text NOT NULL,
	`map` text NOT NULL,
	`ended_at` integer NOT NULL,
	`team` integer NOT NULL,
	`bots` integer NOT NULL,
	`outcome` text NOT NULL,
	`quit` integer NOT NULL,
	`exp` integer NOT NULL,
	`rating_change` integer,
	PRIMARY KEY(`battle_id`, `player_id`),
	FOREIGN KEY (`battle_id`) REFERENCES `battles`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `history_player` ON `history` (`player_id`,`ended_at`);--> statement-breakpoint
CREATE TABLE `ratings` (
	`player_id` text NOT NULL,
	`mode` text NOT NULL,
	`test` integer NOT NULL,
	`mu` real NOT NULL,
	`sigma` real NOT NULL,
	`rating` integer NOT NULL,
	`battles` integer NOT NULL,
	`wins` integer NOT NULL,
	`rated_at` integer NOT NULL,
	PRIMARY KEY(`player_id`, `mode`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `ratings_board` ON `ratings` (`mode`,`test`,"rating" desc,`rated_at`);--> statement-breakpoint
CREATE TABLE `relations` (
	`player_id` text NOT NULL,
	`other_id` text NOT NULL,
	`kind` text NOT NULL,
	`since` integer NOT NULL,
	PRIMARY KEY(`player_id`, `other_id`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`other_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `relations_other` ON `relations` (`other_id`,`kind`);--> statement-breakpoint
CREATE TABLE `reports` (
	`player_id` text NOT NULL,
	`line_id` text NOT NULL,
	`accused_id` text NOT NULL,
	`channel` text NOT NULL,
	`text` text NOT NULL,
	`reason` text NOT NULL,
	`context` text NOT NULL,
	`is_open` integer NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`player_id`, `line_id`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`accused_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `reports_accused` ON `reports` (`accused_id`);--> statement-breakpoint
CREATE INDEX `reports_at` ON `reports` (`at`);--> statement-breakpoint
CREATE TABLE `attachments` (
	`letter_id` text NOT NULL,
	`player_id` text NOT NULL,
	`item` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`letter_id`, `item`),
	FOREIGN KEY (`letter_id`) REFERENCES `letters`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `attachments_player` ON `attachments` (`player_id`);--> statement-breakpoint
CREATE TABLE `letters` (
	`id` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`sender_id` text,
	`subject` text NOT NULL,
	`text` text NOT NULL,
	`gold` integer NOT NULL,
	`is_read` integer NOT NULL,
	`sent_at` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`sender_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `letters_player` ON `letters` (`player_id`,`id`);--> statement-breakpoint
CREATE INDEX `letters_sender` ON `letters` (`sender_id`);--> statement-breakpoint
CREATE TABLE `lots` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`test` integer NOT NULL,
	`place` integer NOT NULL,
	`seller_id` text NOT NULL,
	`item` text NOT NULL,
	`count` integer NOT NULL,
	`price` integer NOT NULL,
	`bidder_id` text,
	`bid` integer NOT NULL,
	`calls` integer NOT NULL,
	`rounds` integer NOT NULL,
	FOREIGN KEY (`seller_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`bidder_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `lots_seller_id_unique` ON `lots` (`seller_id`);--> statement-breakpoint
CREATE INDEX `lots_queue` ON `lots` (`test`,`place`,`id`);--> statement-breakpoint
CREATE INDEX `lots_bidder` ON `lots` (`bidder_id`);--> statement-breakpoint
CREATE TABLE `purchases` (
	`player_id` text NOT NULL,
	`ware` text NOT NULL,
	`count` integer NOT NULL,
	`restocks_at` integer NOT NULL,
	PRIMARY KEY(`player_id`, `ware`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `sales` (
	`id` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`item` text NOT NULL,
	`count` integer NOT NULL,
	`gold` integer NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `sales_player` ON `sales` (`player_id`);