BEGIN TRANSACTION;
CREATE TABLE administrator_players (
	administrator TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (administrator, player), 
	FOREIGN KEY(administrator) REFERENCES administrators (hash) ON DELETE CASCADE
);
CREATE TABLE administrators (
	hash TEXT NOT NULL, 
	PRIMARY KEY (hash)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE aliases (
	code_hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (code_hash)
);
CREATE TABLE chat (
	match_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (match_id, id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "chat" VALUES('sample','c75da609c666676c',1,'{"id":"c75da609c666676c","at":"2027-01-15T08:00:00Z","seat":"a","channel":"all","audience":null,"text":"よろしくお願いします"}');
CREATE TABLE contacts (
	player TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	address TEXT NOT NULL, 
	mention TEXT NOT NULL, 
	language TEXT NOT NULL, 
	status TEXT NOT NULL, 
	code_hash TEXT, 
	set_at DOUBLE NOT NULL, 
	PRIMARY KEY (player, channel)
);
CREATE TABLE enlistments (
	match_id TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	fighter TEXT NOT NULL, 
	open BOOLEAN NOT NULL, 
	PRIMARY KEY (match_id, seat), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(fighter) REFERENCES fighters (id) ON DELETE CASCADE
);
CREATE TABLE entries (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('sample',0,'{"step":1,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"opening","setup":{"posts":{"a":{"side":"sun","lane":"east","late":false},"b":{"side":"moon","lane":"east","late":false},"e":{"side":"moon","lane":"east","late":true}},"life":3,"to_hit":7,"turns":30,"scene_length":4,"narrator":false,"fated":false}},"events":[{"kind":"opened","terms":{"posts":{"a":{"side":"sun","lane":"east","late":false},"b":{"side":"moon","lane":"east","late":false},"e":{"side":"moon","lane":"east","late":true}},"life":3,"to_hit":7,"turns":30,"scene_length":4,"narrator":false,"fated":false},"rule":"table-1","audience":null},{"kind":"epoch_opened","epoch":"1.1","seed_hash":"4c1bde60ff97bfcb0a991cea7a45ac6cfb88f74882c9ae317c2f00843c1a6552","secret_seed_hash":"d8f7032675f8fb56a28b1c892af9408b8afdab297b3eb313206fbda925cdac86","root_hash":"95dc4b018be62560f21a55abf593777e628f05ed45fb823b20772b8b03497e1e","secret_root_hash":"f507a1f36d79dc62a31d193630cc64aced54232434ba73abdbb7f24afbf30e8b","rule":"table-12","audience":null}],"checkpoint":{"state":{"life":{"a":3,"b":3},"omens":{"sun":0,"moon":0},"turn":0,"interrupts":{},"out":[],"casting":false},"asked":{"a":1,"b":1},"dice":{"unrevealed":["1.1"],"unrevealed_secret":["1.1"]}},"salt":"bd3572845de959d12c8e53a6a0ae5c27","digest":"cb1100c9e0356ec8b9c7e66da59d5dbb60eb733e125a071341198608ee16b52f","head":"cf8068bbd74c667ac56c5b4f077052200ff8a06ce27d6c53168b820d2128c123"}');
INSERT INTO "entries" VALUES('sample',1,'{"step":2,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"note"},"events":[{"kind":"terms_set","seat":null,"version":1,"options":{"pace":"mail","master":true,"spectators":true,"deadline":86400,"on_deadline":"harmless","real_dice":false,"house_rules":""},"rule":"table-1","audience":null}],"salt":"d3c6703ee8589ff4d552f722949af4bb","digest":"b7f7e5b077bc8fde4e733265f538eeb349e1c14f70930effa461ae2741d9616e","head":"7b5a38badc877afd6680b5fb6f0ddce02e2a6a1ce271edee17a1ab4d50b65ffe"}');
INSERT INTO "entries" VALUES('sample',2,'{"step":3,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"note"},"events":[{"kind":"seat_taken","seat":"a","name":"","bot":null,"rule":"table-1","audience":null}],"salt":"8c3bb0ff9bbec9382a48864ebe1e700a","digest":"71edc4a24e4b9c32fa3cab748e3ca73634641f098e0bb784d521778a6c6e14d0","head":"7942a391ae4640a2ac3abaffd728cd0cd9615b417fe7da091b3471ff969c54b5"}');
INSERT INTO "entries" VALUES('sample',3,'{"step":4,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"note"},"events":[{"kind":"seat_taken","seat":"b","name":"","bot":null,"rule":"table-1","audience":null}],"salt":"a4a6b732bbb87d3dabcf5ca6e5db6990","digest":"5c602971734152c66b63d77f63bb9f27c7b031a6ba0cdf2430c77a9284dadc1c","head":"f8ebfab83cc496246a8d31bdc24c3e226171d7c343bc57fa2acde2d3b883eb66"}');
INSERT INTO "entries" VALUES('sample',4,'{"step":5,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"note"},"events":[{"kind":"play_began","rule":"table-1","audience":null}],"salt":"2621e5d62039cf76f9f591e5af63a939","digest":"e13f0f16898090ddd6989994f7bf3611efb1bc56c8ed126c35448e065638d5a8","head":"5f7a005492923aca08ff01d68703b3890bb0bfd7d41e38262080f3766505b338"}');
INSERT INTO "entries" VALUES('sample',5,'{"step":6,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"note"},"events":[{"kind":"seat_taken","seat":"master","name":"","bot":null,"rule":"table-1","audience":null}],"salt":"1ef08263305103c63ed1b403307723ca","digest":"4d9a5d647cd77699384ec9f5ea3502ce0d7ad121cb6faaeda74e2dade115d48d","head":"fdaa75713508bd64df83ba47efb2826f44709c8ed1ee1bc20f0ad233fda23e9f"}');
INSERT INTO "entries" VALUES('sample',6,'{"step":7,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"orders","orders":{"a":{"move":"guard"},"b":{"move":"guard"}}},"events":[{"kind":"moved","seat":"a","move":"guard","rule":"tiny-1","audience":null},{"kind":"moved","seat":"b","move":"guard","rule":"tiny-1","audience":null}],"checkpoint":{"state":{"life":{"a":3,"b":3},"omens":{"sun":0,"moon":0},"turn":1,"interrupts":{},"out":[],"casting":false},"asked":{"a":2,"b":2},"dice":{"unrevealed":["1.1"],"unrevealed_secret":["1.1"]}},"salt":"5848f984d47109d16228cb51758bbf6d","digest":"6d0b0c5a3f73677ddcaad8da2f15abc95dc4e45293d4cc9bdba79e8263ddf7c9","head":"574c39987c042787317a109048b129ef2a27c045ab692bb5c90a4e4f8d83d741"}');
CREATE TABLE fighters (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	journal TEXT NOT NULL, 
	added_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE greetings (id INTEGER NOT NULL, channel TEXT NOT NULL, address_hash TEXT NOT NULL, at DOUBLE NOT NULL, PRIMARY KEY (id));
CREATE TABLE ledger (
	id INTEGER NOT NULL, 
	match_id TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	amount INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
CREATE TABLE match_pictures (
	match_id TEXT NOT NULL, 
	picture TEXT NOT NULL, 
	PRIMARY KEY (match_id, picture), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	FOREIGN KEY(picture) REFERENCES pictures (id) ON DELETE CASCADE
);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	series TEXT NOT NULL, 
	creator TEXT, 
	secret TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	chat_revision INTEGER NOT NULL, 
	seat_revision INTEGER NOT NULL, 
	entry_count INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	table_state TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	title TEXT NOT NULL, 
	phase TEXT NOT NULL, 
	referred BOOLEAN NOT NULL, 
	due_at DOUBLE, 
	created_at DOUBLE NOT NULL, 
	moved_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('sample','tiny','sample',NULL,'a0de56033599c6508c3eb4a2c1e73e92bd0ece883cf4e42f5961a957641b2432',7,1,0,7,'{"count":7,"step":7,"digest":"6d0b0c5a3f73677ddcaad8da2f15abc95dc4e45293d4cc9bdba79e8263ddf7c9","head":"574c39987c042787317a109048b129ef2a27c045ab692bb5c90a4e4f8d83d741","newest_revision":1,"revision":1,"setups":[0],"last_ruling":7,"open_steps":[7],"events":9,"public_events":9,"private_events":{}}','{"options":{"pace":"mail","master":true,"spectators":true,"deadline":86400,"on_deadline":"harmless","real_dice":false,"house_rules":""},"version":1,"occupants":{"a":{"name":"","bot":null},"b":{"name":"","bot":null},"master":{"name":"","bot":null}},"agreed":["a","b","master"],"started":true,"paused":false,"lost_seats":[],"last_id":0,"objections":[],"objected":[],"motion":null,"clocks":{"b":{"request":"b-2","due":1800086400.0}},"clocks_stopped_at":null,"time_left":{},"finished_at":null,"left":[],"rematch":null,"rematch_started":false,"closed":false,"awarded":{},"noticed":[["b","turn","b-2"]]}','{"a":{"request":"a-2","order":{"move":"strike"}}}','{"en":"A vs B","ja":"A 対 B"}','playing',0,1800064800.0,1800000000.0,1800000000.0);
CREATE TABLE outbox (
	id INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	body TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE pictures (
	id TEXT NOT NULL, 
	player TEXT, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	added_at DOUBLE NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE receipts (
	match_id TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	status INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (match_id, actor, "key"), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('sample','a','k',200,'{"accepted":true}');
CREATE TABLE seats (
	match_id TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	invite_hash TEXT, 
	invite_nonce TEXT, 
	claim_hash TEXT, 
	player TEXT, 
	awaited BOOLEAN, 
	draft TEXT, 
	PRIMARY KEY (match_id, seat), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('sample','a','ef074d21c77e27d36b439b7ec3165824bf32314429bf1235a4d967d7d80e07f8','2de87bcff8a0bf5c','5cb4afafaff2683f8e22484d37dca0e6b2eb98dc5a9869ca031b001597b89253','c67e673e95a02a67d263369ae38439e856e8c4c5ff9d1d5381b019db4ff338de',0,NULL);
INSERT INTO "seats" VALUES('sample','b','b8ee4e3cf692ec6fcbe000a902c50e5fe8df4b98bac5aaca5ae5c4558f7deb93','772f39d749cfc0f7','97d613fbd4a6484c6567d2d2b495af817b3264c37dfe02a641449b2b351d5e1f','d79609a754fd85775d5c4b662c4467c7b947a5e279592f31e224c2edcd52db4d',1,NULL);
INSERT INTO "seats" VALUES('sample','master','c51a0dddbe755e25cd86ab1ca88e5ee09bb93250d06f46b49b56a1a24f187dc7','73282ef62c7904d9','ce310b9716a7000d3c7f76c9e72b5c5a9f1045ae36a1cd2ec79760a183ce1904','0935b38233c3de054cc100802f27f539957ec5a446892db99724ff48961b7e74',0,NULL);
CREATE TABLE shelf_files (
	item TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	filename TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	saved_at DOUBLE NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (item, version), 
	FOREIGN KEY(item) REFERENCES shelf_items (id) ON DELETE CASCADE
);
CREATE TABLE shelf_items (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	share_secret TEXT, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE silences (channel TEXT NOT NULL, address TEXT NOT NULL, until DOUBLE NOT NULL, PRIMARY KEY (channel, address));
CREATE TABLE site (
	id INTEGER NOT NULL, 
	pulse_at DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES(1,1800000000.0,0.0);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	actor TEXT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('7de7be0ae0146e56b3d19267476c7a93055fbc8655d58a1c7e2afb90264a5481','sample',NULL);
INSERT INTO "tokens" VALUES('5cb4afafaff2683f8e22484d37dca0e6b2eb98dc5a9869ca031b001597b89253','sample','a');
INSERT INTO "tokens" VALUES('97d613fbd4a6484c6567d2d2b495af817b3264c37dfe02a641449b2b351d5e1f','sample','b');
INSERT INTO "tokens" VALUES('ce310b9716a7000d3c7f76c9e72b5c5a9f1045ae36a1cd2ec79760a183ce1904','sample','master');
CREATE INDEX ix_chat_order ON chat (match_id, number);
CREATE INDEX ix_matches_series ON matches (series);
CREATE INDEX ix_matches_creator ON matches (creator);
CREATE INDEX ix_matches_due_at ON matches (due_at);
CREATE INDEX ix_seats_player ON seats (player);
CREATE INDEX ix_tokens_match_id ON tokens (match_id);
CREATE INDEX ix_ledger_match_id ON ledger (match_id);
CREATE INDEX ix_aliases_player ON aliases (player);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE INDEX ix_pictures_player ON pictures (player);
CREATE INDEX ix_match_pictures_picture ON match_pictures (picture);
CREATE INDEX ix_shelf_items_player ON shelf_items (player);
CREATE INDEX ix_shelf_items_share_secret ON shelf_items (share_secret);
CREATE INDEX ix_fighters_player ON fighters (player);
CREATE INDEX ix_enlistments_fighter ON enlistments (fighter);
COMMIT;
