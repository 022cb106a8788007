-- A SQLite database at schema 0004, with made-up data. Never edit it: add a newer dump beside it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE bookkeeping (
	name TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (name)
);
INSERT INTO "bookkeeping" VALUES('commands:1','0f3a');
CREATE TABLE decks (
	channel_id BIGINT NOT NULL,
	parent_id BIGINT,
	server_id BIGINT NOT NULL,
	stock TEXT NOT NULL,
	discards TEXT NOT NULL,
	PRIMARY KEY (channel_id)
);
INSERT INTO "decks" VALUES(11,10,1100000000000000001,'10C 5S','AD [2C]');
CREATE TABLE hands (
	channel_id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	cards TEXT NOT NULL,
	PRIMARY KEY (channel_id, user_id),
	FOREIGN KEY(channel_id) REFERENCES decks (channel_id) ON DELETE CASCADE
);
INSERT INTO "hands" VALUES(11,700000000000000010,'KS');
INSERT INTO "hands" VALUES(11,700000000000000020,'9H JOKER');
CREATE TABLE prompts (
	message_id BIGINT NOT NULL,
	channel_id BIGINT NOT NULL,
	guild_id BIGINT,
	user_id BIGINT NOT NULL,
	asker_id BIGINT NOT NULL,
	kind TEXT NOT NULL,
	state JSON NOT NULL,
	deadline DOUBLE NOT NULL,
	typed_until DOUBLE NOT NULL,
	reactions BOOLEAN NOT NULL,
	in_reach BOOLEAN NOT NULL,
	PRIMARY KEY (message_id)
);
INSERT INTO "prompts" VALUES(21,10,1100000000000000001,700000000000000010,700000000000000010,'another-hand','{"number": 2, "bare": false, "cards": "6C AC 10H"}',4102444800.0,0.0,1,1);
INSERT INTO "prompts" VALUES(22,10,1100000000000000001,700000000000000020,700000000000000010,'challenge','{"full": true}',4102444800.0,0.0,0,1);
INSERT INTO "prompts" VALUES(23,12,NULL,700000000000000020,700000000000000020,'card','{"cards": "AS"}',4102444800.0,4102444800.0,0,1);
CREATE TABLE records (
	server_id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	won INTEGER NOT NULL,
	lost INTEGER NOT NULL,
	tied INTEGER NOT NULL,
	streak INTEGER NOT NULL,
	best_streak INTEGER NOT NULL,
	games_won INTEGER NOT NULL,
	games_lost INTEGER NOT NULL,
	games_tied INTEGER NOT NULL,
	PRIMARY KEY (server_id, user_id)
);
INSERT INTO "records" VALUES(0,700000000000000020,0,0,0,0,0,1,0,0);
INSERT INTO "records" VALUES(1100000000000000001,700000000000000010,3,1,1,1,2,0,1,0);
CREATE TABLE servers (
	server_id BIGINT NOT NULL,
	prefix TEXT,
	left_at DOUBLE,
	PRIMARY KEY (server_id)
);
INSERT INTO "servers" VALUES(1100000000000000001,'?',NULL);
INSERT INTO "servers" VALUES(1100000000000000002,NULL,1798000000.5);
CREATE INDEX records_by_wins ON records (server_id, won, user_id);
CREATE INDEX records_by_user ON records (user_id);
CREATE INDEX ix_decks_server_id ON decks (server_id);
CREATE INDEX ix_decks_parent_id ON decks (parent_id);
CREATE INDEX ix_hands_user_id ON hands (user_id);
COMMIT;
