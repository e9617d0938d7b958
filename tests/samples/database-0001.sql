-- A database at its first version. Every later release must open it, so it is never made again.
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
INSERT INTO "chat" VALUES('sample','6d1e9281dbec752a',1,'{"id":"6d1e9281dbec752a","at":"2027-01-15T08:00:00Z","seat":"a","channel":"all","audience":null,"text":"よろしくお願いします"}');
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
CREATE TABLE entries (
	match_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('sample',0,'{"step":1,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"opening","setup":{"edition":"new","limit":200,"fighters":[{"seat":"a","book":{"format":"gamebook/1","name":{"en":"Knight","ja":"騎士"},"about":{"en":"Has every move, and attacks well from behind the shield. A good first fighter: block, then answer.","ja":"すべての行動を使え、盾で守りながらの攻撃が得意です。受けてから返すのが基本で、初めての方におすすめです。"},"body":16,"height":4,"words":{"down-swing":{"en":"down swing","ja":"打ち下ろし"},"swing":{"en":"swing","ja":"横振り"},"thrust":{"en":"thrust","ja":"突き"},"fake":{"en":"fake","ja":"フェイント"},"protected":{"en":"protected attack","ja":"守りながらの攻撃"},"kick":{"en":"kick","ja":"蹴り"},"dislodge":{"en":"dislodge","ja":"武器落とし"},"retrieve":{"en":"retrieve","ja":"拾う"},"block":{"en":"block","ja":"受け"},"jump":{"en":"evasion","ja":"回避"},"charge":{"en":"charge","ja":"突撃"},"high":{"en":"high","ja":"上段"},"low":{"en":"low","ja":"下段"},"heavy":{"en":"heavy blow","ja":"大技"},"weapon":{"en":"sword","ja":"剣"},"shield":{"en":"shield","ja":"盾"}},"moves":[{"page":24,"name":{"en":"Helm splitter","ja":"兜割り"},"category":"down-swing","colour":"orange","modifier":3,"tags":["heavy"],"needs":["weapon"],"x":50},{"page":36,"name":{"en":"Bash","ja":"打ち下ろし"},"category":"down-swing","colour":"orange","modifier":1,"needs":["weapon"],"x":50},{"page":28,"name":{"en":"Strong swing","ja":"強い横振り"},"category":"swing","colour":"red","modifier":2,"tags":["high","heavy"],"needs":["weapon"],"x":64},{"page":10,"name":{"en":"High swing","ja":"横振り（上段）"},"category":"swing","colour":"red","modifier":1,"tags":["high"],"needs":["weapon"],"x":64},{"page":2,"name":{"en":"Low swing","ja":"横振り（下段）"},"category":"swing","colour":"blue","tags":["low"],"needs":["weapon"],"x":58},{"page":32,"name":{"en":"High thrust","ja":"突き（上段）"},"category":"thrust","colour":"red","tags":["high"],"needs":["weapon"],"x":54},{"page":14,"name":{"en":"Low thrust","ja":"突き（下段）"},"category":"thrust","colour":"blue","tags":["low"],"needs":["weapon"],"x":60},{"page":42,"name":{"en":"High fake","ja":"フェイント（上段）"},"category":"fake","colour":"red","modifier":2,"tags":["high"],"needs":["weapon"],"x":64},{"page":12,"name":{"en":"Low fake","ja":"フェイント（下段）"},"category":"fake","colour":"blue","modifier":2,"tags":["low"],"needs":["weapon"],"x":58},{"page":22,"name":{"en":"Fake swing","ja":"横振りのフェイント"},"category":"fake","colour":"blue","modifier":2,"tags":["low"],"needs":["weapon"],"x":60},{"page":38,"name":{"en":"Fake thrust","ja":"突きのフェイント"},"category":"fake","colour":"red","modifier":1,"tags":["high"],"needs":["weapon"],"x":54},{"page":44,"name":{"en":"Cut over the shield","ja":"盾越しの打ち下ろし"},"category":"protected","colour":"orange","modifier":1,"needs":["weapon","shield"],"x":56},{"page":48,"name":{"en":"Cut under the shield","ja":"盾の下から足払い"},"category":"protected","colour":"blue","modifier":2,"tags":["low"],"needs":["weapon","shield"],"x":56},{"page":6,"name":{"en":"Thrust past the shield","ja":"盾の陰から突き"},"category":"protected","colour":"red","tags":["high"],"needs":["weapon","shield"],"x":56},{"page":34,"name":{"en":"Kick","ja":"蹴り"},"category":"kick","colour":"yellow","x":50},{"page":40,"name":{"en":"Wild swing","ja":"大振り"},"category":"swing","colour":"yellow","modifier":2,"tags":["heavy"],"needs":["weapon"],"x":64},{"page":30,"name":{"en":"Dislodge","ja":"武器落とし"},"category":"dislodge","colour":"yellow","needs":["weapon"],"x":56},{"page":46,"name":{"en":"Pick up sword and shield","ja":"剣と盾を拾う"},"category":"retrieve","colour":"yellow","x":52},{"page":26,"name":{"en":"Shield high","ja":"盾受け（上段）"},"category":"block","colour":"green","needs":["shield"],"x":56},{"page":4,"name":{"en":"Shield low","ja":"盾受け（下段）"},"category":"block","colour":"green","needs":["shield"],"x":56},{"page":18,"name":{"en":"Jump up","ja":"跳び上がる"},"category":"jump","colour":"green","x":52},{"page":8,"name":{"en":"Dodge","ja":"かわす"},"category":"jump","colour":"green","x":52},{"page":20,"name":{"en":"Duck","ja":"かがむ"},"category":"jump","colour":"green","x":52},{"page":16,"name":{"en":"Jump away","ja":"跳びのく"},"category":"jump","colour":"green","x":62},{"page":50,"name":{"en":"Charge","ja":"突撃"},"category":"charge","colour":"white","modifier":1,"tags":["heavy"]},{"page":64,"name":{"en":"High swing at range","ja":"遠くから横振り（上段）"},"category":"swing","colour":"black","modifier":-2,"tags":["high"],"needs":["weapon"]},{"page":58,"name":{"en":"Low swing at range","ja":"遠くから横振り（下段）"},"category":"swing","colour":"black","modifier":-1,"tags":["low"],"needs":["weapon"]},{"page":54,"name":{"en":"High thrust at range","ja":"遠くから突き（上段）"},"category":"thrust","colour":"white","modifier":-2,"tags":["high"],"needs":["weapon"]},{"page":60,"name":{"en":"Low thrust at range","ja":"遠くから突き（下段）"},"category":"thrust","colour":"white","modifier":-1,"tags":["low"],"needs":["weapon"]},{"page":56,"name":{"en":"Advance behind the shield","ja":"盾を構えて前進"},"category":"block","colour":"brown","needs":["shield"]},{"page":52,"name":{"en":"Dodge at range","ja":"遠くでかわす"},"category":"jump","colour":"brown"},{"page":62,"name":{"en":"Jump back","ja":"後ろへ跳ぶ"},"category":"jump","colour":"brown"}],"pages":{"3":{"title":{"en":"Swinging high","ja":"上段を払っている"},"no":["blue"]},"5":{"title":{"en":"Swinging low","ja":"下段を払っている"},"no":["orange"]},"9":{"title":{"en":"Thrusting high","ja":"上段を突いている"},"no":["heavy"]},"11":{"title":{"en":"Thrusting low","ja":"下段を突いている"},"no":["orange"]},"15":{"title":{"en":"Swinging down","ja":"打ち下ろしている"},"no":["red"]},"25":{"title":{"en":"Kicking","ja":"蹴っている"},"no":["kick"]},"39":{"title":{"en":"Charging","ja":"突撃している"},"no":["fake"]},"1":{"title":{"en":"Jumping away","ja":"跳びのいている"},"no":["heavy"]},"17":{"title":{"en":"Behind the shield","ja":"盾を構えている"},"bonus":{"amount":1,"on":["protected"]}},"23":{"title":{"en":"Behind you","ja":"背後に回っている"},"bonus":{"amount":2}},"29":{"title":{"en":"Ducking","ja":"かがんでいる"},"no":["orange"],"bonus":{"amount":3,"on":["blue"]}},"33":{"title":{"en":"Dodging","ja":"かわしている"},"bonus":{"amount":1,"on":["swing"]}},"37":{"title":{"en":"Jumping up","ja":"跳び上がっている"},"no":["blue"],"bonus":{"amount":2,"on":["orange"]}},"43":{"title":{"en":"Retrieving","ja":"武器を拾っている"},"regain":["weapon","shield"]},"45":{"title":{"en":"Parrying high","ja":"上段を受け流している"},"bonus":{"amount":2}},"49":{"title":{"en":"Parrying low","ja":"下段を受け流している"},"bonus":{"amount":2}},"19":{"title":{"en":"Off balance","ja":"体勢を崩している"},"only":["blue","green","yellow"]},"21":{"title":{"en":"Turned around","ja":"背を向けている"},"only":["jump","yellow"]},"27":{"title":{"en":"Weapon dislodged","ja":"武器を落とした"},"lose":["weapon"]},"7":{"title":{"en":"Dazed","ja":"ふらついている"},"score":3,"only":["green","yellow"]},"13":{"title":{"en":"Leg wound","ja":"脚に傷"},"score":2,"no":["kick","jump"]},"31":{"title":{"en":"Arm wound","ja":"腕に傷"},"score":2,"no":["orange","red"]},"41":{"title":{"en":"Knocked down","ja":"転倒している"},"score":1,"only":["green","kick"]},"53":{"title":{"en":"Body wound","ja":"胴に傷"},"score":3,"no":["heavy"]},"55":{"title":{"en":"Shield smashed away","ja":"盾を叩き落とされた"},"score":-1,"no":["block"],"lose":["shield"]},"35":{"title":{"en":"Body wound at range","ja":"遠距離で胴に傷"},"range":"extended","score":4,"no":["black"]},"47":{"title":{"en":"Leg wound at range","ja":"遠距離で脚に傷"},"range":"extended","score":3,"no":["charge"]},"51":{"title":{"en":"Overreaching at range","ja":"遠距離で空振り"},"range":"extended","no":["black"]},"57":{"title":{"en":"Stance at range","ja":"遠距離で構えている"},"range":"extended"},"59":{"title":{"en":"Off balance at range","ja":"遠距離で体勢を崩している"},"range":"extended","only":["brown"]},"61":{"title":{"en":"Dodging at range","ja":"遠距離でかわしている"},"range":"extended","bonus":{"amount":1}},"63":{"title":{"en":"Blocking at range","ja":"遠距離で受けている"},"range":"extended","bonus":{"amount":1,"on":["charge"]}}},"matrix":{"2":{"2":5,"4":49,"6":9,"8":13,"10":13,"12":13,"14":13,"16":57,"18":37,"20":13,"22":13,"24":13,"26":13,"28":13,"30":13,"32":9,"34":13,"36":13,"38":13,"40":13,"42":13,"44":13,"46":13,"48":5},"4":{"2":5,"4":17,"6":9,"8":33,"10":3,"12":5,"14":11,"16":57,"18":37,"20":29,"22":11,"24":15,"26":17,"28":3,"30":17,"32":9,"34":25,"36":15,"38":9,"40":19,"42":3,"44":15,"46":43,"48":5},"6":{"2":53,"4":53,"6":9,"8":33,"10":3,"12":5,"14":53,"16":53,"18":53,"20":29,"22":11,"24":15,"26":45,"28":3,"30":45,"32":53,"34":25,"36":15,"38":9,"40":3,"42":3,"44":15,"46":53,"48":53},"8":{"2":5,"4":17,"6":9,"8":33,"10":3,"12":5,"14":11,"16":57,"18":37,"20":29,"22":11,"24":21,"26":17,"28":3,"30":17,"32":9,"34":25,"36":15,"38":9,"40":3,"42":3,"44":15,"46":43,"48":5},"10":{"2":31,"4":31,"6":9,"8":31,"10":3,"12":31,"14":11,"16":57,"18":31,"20":29,"22":31,"24":31,"26":45,"28":3,"30":31,"32":31,"34":31,"36":31,"38":31,"40":31,"42":31,"44":15,"46":43,"48":31},"12":{"2":5,"4":13,"6":13,"8":13,"10":3,"12":13,"14":11,"16":1,"18":37,"20":13,"22":13,"24":15,"26":13,"28":3,"30":13,"32":9,"34":25,"36":15,"38":13,"40":3,"42":13,"44":13,"46":13,"48":13},"14":{"2":5,"4":49,"6":9,"8":33,"10":13,"12":13,"14":13,"16":13,"18":37,"20":13,"22":13,"24":13,"26":13,"28":13,"30":49,"32":13,"34":13,"36":13,"38":13,"40":13,"42":13,"44":13,"46":13,"48":5},"16":{"2":51,"4":63,"6":9,"8":61,"10":51,"12":5,"14":11,"16":57,"18":57,"20":57,"22":11,"24":59,"26":63,"28":59,"30":57,"32":9,"34":25,"36":51,"38":9,"40":59,"42":3,"44":15,"46":43,"48":5},"18":{"2":5,"4":17,"6":9,"8":33,"10":3,"12":5,"14":11,"16":57,"18":37,"20":29,"22":11,"24":15,"26":17,"28":3,"30":17,"32":9,"34":25,"36":15,"38":9,"40":3,"42":3,"44":15,"46":43,"48":5},"20":{"2":5,"4":17,"6":9,"8":33,"10":3,"12":5,"14":11,"16":57,"18":37,"20":29,"22":11,"24":15,"26":17,"28":21,"30":17,"32":9,"34":25,"36":15,"38":9,"40":21,"42":3,"44":15,"46":43,"48":5},"22":{"2":5,"4":13,"6":13,"8":33,"10":3,"12":13,"14":11,"16":13,"18":37,"20":13,"22":13,"24":15,"26":13,"28":3,"30":13,"32":9,"34":25,"36":15,"38":13,"40":3,"42":13,"44":13,"46":13,"48":13},"24":{"2":5,"4":7,"6":7,"8":23,"10":3,"12":7,"14":11,"16":57,"18":7,"20":7,"22":7,"24":7,"26":55,"28":7,"30":7,"32":9,"34":7,"36":15,"38":7,"40":7,"42":7,"44":7,"46":7,"48":7},"26":{"2":5,"4":17,"6":9,"8":33,"10":3,"12":5,"14":11,"16":57,"18":37,"20":29,"22":11,"24":15,"26":17,"28":19,"30":17,"32":9,"34":25,"36":15,"38":9,"40":19,"42":3,"44":15,"46":43,"48":5},"28":{"2":5,"4":31,"6":31,"8":31,"10":31,"12":31,"14":11,"16":57,"18":31,"20":23,"22":31,"24":31,"26":45,"28":31,"30":31,"32":31,"34":31,"36":15,"38":31,"40":31,"42":31,"44":31,"46":43,"48":31},"30":{"2":5,"4":17,"6":27,"8":33,"10":3,"12":5,"14":27,"16":57,"18":37,"20":29,"22":11,"24":15,"26":17,"28":3,"30":17,"32":27,"34":25,"36":15,"38":9,"40":3,"42":3,"44":15,"46":43,"48":5},"32":{"2":53,"4":53,"6":9,"8":33,"10":3,"12":53,"14":53,"16":53,"18":53,"20":29,"22":53,"24":53,"26":45,"28":3,"30":45,"32":53,"34":53,"36":53,"38":53,"40":53,"42":53,"44":15,"46":53,"48":53},"34":{"2":5,"4":49,"6":41,"8":33,"10":3,"12":41,"14":11,"16":1,"18":37,"20":41,"22":41,"24":41,"26":41,"28":41,"30":41,"32":9,"34":41,"36":15,"38":41,"40":41,"42":41,"44":41,"46":41,"48":41},"36":{"2":7,"4":7,"6":7,"8":33,"10":7,"12":7,"14":11,"16":57,"18":7,"20":7,"22":7,"24":7,"26":45,"28":7,"30":7,"32":9,"34":7,"36":7,"38":7,"40":7,"42":7,"44":15,"46":7,"48":5},"38":{"2":5,"4":53,"6":53,"8":33,"10":3,"12":53,"14":11,"16":53,"18":53,"20":29,"22":53,"24":15,"26":53,"28":3,"30":53,"32":9,"34":25,"36":15,"38":53,"40":3,"42":53,"44":53,"46":53,"48":53},"40":{"2":5,"4":45,"6":53,"8":53,"10":3,"12":53,"14":11,"16":57,"18":53,"20":23,"22":53,"24":53,"26":45,"28":53,"30":53,"32":9,"34":53,"36":15,"38":53,"40":53,"42":53,"44":53,"46":53,"48":53},"42":{"2":5,"4":31,"6":31,"8":31,"10":3,"12":31,"14":11,"16":1,"18":31,"20":29,"22":31,"24":15,"26":31,"28":3,"30":31,"32":9,"34":25,"36":15,"38":31,"40":3,"42":31,"44":31,"46":43,"48":31},"44":{"2":5,"4":7,"6":7,"8":33,"10":7,"12":5,"14":11,"16":1,"18":7,"20":7,"22":11,"24":15,"26":45,"28":3,"30":7,"32":7,"34":25,"36":7,"38":9,"40":3,"42":3,"44":15,"46":7,"48":5},"46":{"2":5,"4":17,"6":9,"8":33,"10":3,"12":5,"14":11,"16":1,"18":37,"20":29,"22":11,"24":15,"26":17,"28":19,"30":17,"32":9,"34":25,"36":15,"38":9,"40":3,"42":3,"44":15,"46":43,"48":5},"48":{"2":5,"4":49,"6":9,"8":13,"10":3,"12":5,"14":13,"16":1,"18":37,"20":13,"22":11,"24":15,"26":13,"28":3,"30":13,"32":9,"34":25,"36":13,"38":9,"40":3,"42":3,"44":13,"46":13,"48":5},"50":{"50":53,"52":23,"54":57,"56":45,"58":53,"60":57,"62":53,"64":53},"52":{"50":21,"52":61,"54":51,"56":17,"58":57,"60":51,"62":57,"64":57},"54":{"50":35,"52":61,"54":35,"56":45,"58":35,"60":35,"62":57,"64":57},"56":{"50":19,"52":33,"54":9,"56":17,"58":57,"60":11,"62":57,"64":3},"58":{"50":39,"52":47,"54":57,"56":47,"58":51,"60":47,"62":57,"64":47},"60":{"50":47,"52":61,"54":47,"56":49,"58":57,"60":47,"62":57,"64":47},"62":{"50":39,"52":61,"54":51,"56":63,"58":51,"60":51,"62":57,"64":51},"64":{"50":39,"52":35,"54":35,"56":45,"58":35,"60":57,"62":57,"64":51}}},"bundled":"knight","team":null},{"seat":"b","book":{"format":"gamebook/1","name":{"en":"Ogre","ja":"オーガ"},"about":{"en":"Tall, tough and with little guile: it tramples, smashes, and hits harder for being hurt. Its legs are its weak spot.","ja":"小細工は苦手ですが長身で頑丈、突進で相手を踏み倒し、傷を負うと怒って強くなります。弱点は脚です。"},"body":17,"height":5,"attacks":2,"words":{"down-swing":{"en":"down swing","ja":"打ち下ろし"},"swing":{"en":"swing","ja":"横振り"},"thrust":{"en":"thrust","ja":"突き"},"fake":{"en":"fake","ja":"フェイント"},"protected":{"en":"protected attack","ja":"守りながらの攻撃"},"kick":{"en":"kick","ja":"蹴り"},"retrieve":{"en":"retrieve","ja":"拾う"},"block":{"en":"block","ja":"受け"},"jump":{"en":"evasion","ja":"回避"},"charge":{"en":"charge","ja":"突撃"},"high":{"en":"high","ja":"上段"},"low":{"en":"low","ja":"下段"},"heavy":{"en":"heavy blow","ja":"大技"},"weapon":{"en":"club","ja":"棍棒"}},"moves":[{"page":24,"name":{"en":"Flatten","ja":"叩き潰す"},"category":"down-swing","colour":"orange","modifier":4,"tags":["heavy"],"needs":["weapon"],"x":50},{"page":36,"name":{"en":"Thump","ja":"殴りつける"},"category":"down-swing","colour":"orange","modifier":1,"needs":["weapon"],"x":50},{"page":28,"name":{"en":"Fell the tree","ja":"大木倒し"},"category":"swing","colour":"red","modifier":2,"tags":["high","heavy"],"needs":["weapon"],"x":64},{"page":10,"name":{"en":"High swing","ja":"横振り（上段）"},"category":"swing","colour":"red","modifier":1,"tags":["high"],"needs":["weapon"],"x":64},{"page":2,"name":{"en":"Low swing","ja":"横振り（下段）"},"category":"swing","colour":"blue","tags":["low"],"needs":["weapon"],"x":58},{"page":32,"name":{"en":"Poke high","ja":"小突く（上段）"},"category":"thrust","colour":"red","modifier":-1,"tags":["high"],"needs":["weapon"],"x":54},{"page":14,"name":{"en":"Poke low","ja":"小突く（下段）"},"category":"thrust","colour":"blue","tags":["low"],"needs":["weapon"],"x":60},{"page":42,"name":{"en":"Roar and swipe high","ja":"吠えて殴る（上段）"},"category":"fake","colour":"red","tags":["high"],"needs":["weapon"],"x":64},{"page":12,"name":{"en":"Roar and swipe low","ja":"吠えて殴る（下段）"},"category":"fake","colour":"blue","tags":["low"],"needs":["weapon"],"x":58},{"page":44,"name":{"en":"Protected down swing","ja":"守りながら打ち下ろし"},"category":"protected","colour":"orange","needs":["weapon"],"x":56},{"page":48,"name":{"en":"Protected side swing","ja":"守りながら横振り"},"category":"protected","colour":"blue","modifier":1,"tags":["low"],"needs":["weapon"],"x":56},{"page":6,"name":{"en":"Protected thrust","ja":"守りながら突き"},"category":"protected","colour":"red","modifier":-1,"tags":["high"],"needs":["weapon"],"x":56},{"page":34,"name":{"en":"Stamp","ja":"踏みつけ"},"category":"kick","colour":"yellow","modifier":1,"x":50},{"page":40,"name":{"en":"Rampage","ja":"大暴れ"},"category":"swing","colour":"yellow","modifier":2,"tags":["heavy"],"needs":["weapon"],"x":64},{"page":46,"name":{"en":"Retrieve","ja":"武器を拾う"},"category":"retrieve","colour":"yellow","x":52},{"page":26,"name":{"en":"High block","ja":"受け（上段）"},"category":"block","colour":"green","needs":["weapon"],"x":56},{"page":4,"name":{"en":"Low block","ja":"受け（下段）"},"category":"block","colour":"green","needs":["weapon"],"x":56},{"page":18,"name":{"en":"Jump up","ja":"跳び上がる"},"category":"jump","colour":"green","x":52},{"page":8,"name":{"en":"Dodge","ja":"かわす"},"category":"jump","colour":"green","x":52},{"page":20,"name":{"en":"Duck","ja":"かがむ"},"category":"jump","colour":"green","x":52},{"page":16,"name":{"en":"Jump away","ja":"跳びのく"},"category":"jump","colour":"green","x":62},{"page":50,"name":{"en":"Stampede","ja":"猛突進"},"category":"charge","colour":"white","modifier":3,"tags":["heavy"]},{"page":64,"name":{"en":"High swing at range","ja":"遠くから横振り（上段）"},"category":"swing","colour":"black","modifier":-2,"tags":["high"],"needs":["weapon"]},{"page":58,"name":{"en":"Low swing at range","ja":"遠くから横振り（下段）"},"category":"swing","colour":"black","modifier":-1,"tags":["low"],"needs":["weapon"]},{"page":54,"name":{"en":"High thrust at range","ja":"遠くから突き（上段）"},"category":"thrust","colour":"white","modifier":-2,"tags":["high"],"needs":["weapon"]},{"page":60,"name":{"en":"Low thrust at range","ja":"遠くから突き（下段）"},"category":"thrust","colour":"white","modifier":-1,"tags":["low"],"needs":["weapon"]},{"page":56,"name":{"en":"Block and close","ja":"受けながら接近"},"category":"block","colour":"brown","needs":["weapon"]},{"page":52,"name":{"en":"Dodge at range","ja":"遠くでかわす"},"category":"jump","colour":"brown"},{"page":62,"name":{"en":"Jump back","ja":"後ろへ跳ぶ"},"category":"jump","colour":"brown"}],"pages":{"3":{"title":{"en":"Swinging high","ja":"上段を払っている"},"no":["blue"]},"5":{"title":{"en":"Swinging low","ja":"下段を払っている"},"no":["orange"]},"9":{"title":{"en":"Thrusting high","ja":"上段を突いている"},"no":["heavy"]},"11":{"title":{"en":"Thrusting low","ja":"下段を突いている"},"no":["orange"]},"15":{"title":{"en":"Swinging down","ja":"打ち下ろしている"},"no":["red"]},"25":{"title":{"en":"Kicking","ja":"蹴っている"},"no":["kick"]},"39":{"title":{"en":"Trampling","ja":"踏み荒らしている"},"no":["fake"],"redirect":{"to":41}},"1":{"title":{"en":"Jumping away","ja":"跳びのいている"},"no":["heavy"]},"17":{"title":{"en":"Blocking","ja":"受け止めている"}},"23":{"title":{"en":"Behind you","ja":"背後に回っている"},"bonus":{"amount":2}},"29":{"title":{"en":"Ducking","ja":"かがんでいる"},"no":["orange"],"bonus":{"amount":3,"on":["blue"]}},"33":{"title":{"en":"Dodging","ja":"かわしている"},"bonus":{"amount":1,"on":["swing"]}},"37":{"title":{"en":"Jumping up","ja":"跳び上がっている"},"no":["blue"],"bonus":{"amount":2,"on":["orange"]}},"43":{"title":{"en":"Retrieving","ja":"武器を拾っている"},"regain":["weapon"]},"45":{"title":{"en":"Parrying high","ja":"上段を受け流している"},"bonus":{"amount":2}},"49":{"title":{"en":"Parrying low","ja":"下段を受け流している"},"bonus":{"amount":2}},"19":{"title":{"en":"Off balance","ja":"体勢を崩している"},"only":["blue","green","yellow"]},"21":{"title":{"en":"Turned around","ja":"背を向けている"},"only":["jump","yellow"]},"27":{"title":{"en":"Weapon dislodged","ja":"武器を落とした"},"lose":["weapon"]},"7":{"title":{"en":"Dazed","ja":"ふらついている"},"score":3,"only":["green","yellow"]},"13":{"title":{"en":"Leg wound","ja":"脚に傷"},"score":3,"no":["kick","jump"]},"31":{"title":{"en":"Arm wound","ja":"腕に傷"},"score":2,"no":["orange","red"]},"41":{"title":{"en":"Knocked down","ja":"転倒している"},"score":1,"only":["green","kick"]},"53":{"title":{"en":"Wounded and furious","ja":"傷を負って激怒"},"score":3,"bonus":{"amount":1}},"55":{"title":{"en":"Guard smashed","ja":"受けを破られた"},"score":-1,"no":["block"]},"35":{"title":{"en":"Body wound at range","ja":"遠距離で胴に傷"},"range":"extended","score":4,"no":["black"]},"47":{"title":{"en":"Leg wound at range","ja":"遠距離で脚に傷"},"range":"extended","score":4,"no":["charge"]},"51":{"title":{"en":"Overreaching at range","ja":"遠距離で空振り"},"range":"extended","no":["black"]},"57":{"title":{"en":"Stance at range","ja":"遠距離で構えている"},"range":"extended"},"59":{"title":{"en":"Off balance at range","ja":"遠距離で体勢を崩している"},"range":"extended","only":["brown"]},"61":{"title":{"en":"Dodging at range","ja":"遠距離でかわしている"},"range":"extended","bonus":{"amount":1}},"63":{"title":{"en":"Blocking at range","ja":"遠距離で受けている"},"range":"extended","bonus":{"amount":1,"on":["charge"]}}},"matrix":{"2":{"2":5,"4":49,"6":9,"8":13,"10":13,"12":13,"14":13,"16":57,"18":37,"20":13,"24":13,"26":13,"28":13,"32":9,"34":13,"36":13,"40":13,"42":13,"44":13,"46":13,"48":5},"4":{"2":5,"4":17,"6":9,"8":33,"10":3,"12":5,"14":11,"16":57,"18":37,"20":29,"24":15,"26":17,"28":3,"32":9,"34":25,"36":15,"40":19,"42":3,"44":15,"46":43,"48":5},"6":{"2":53,"4":53,"6":9,"8":33,"10":3,"12":5,"14":53,"16":53,"18":53,"20":29,"24":15,"26":45,"28":3,"32":53,"34":25,"36":15,"40":3,"42":3,"44":15,"46":53,"48":53},"8":{"2":5,"4":17,"6":9,"8":33,"10":3,"12":5,"14":11,"16":57,"18":37,"20":29,"24":21,"26":17,"28":3,"32":9,"34":25,"36":15,"40":3,"42":3,"44":15,"46":43,"48":5},"10":{"2":31,"4":31,"6":9,"8":31,"10":3,"12":31,"14":11,"16":57,"18":31,"20":29,"24":31,"26":45,"28":3,"32":31,"34":31,"36":31,"40":31,"42":31,"44":15,"46":43,"48":31},"12":{"2":5,"4":13,"6":13,"8":13,"10":3,"12":13,"14":11,"16":1,"18":37,"20":13,"24":15,"26":13,"28":3,"32":9,"34":25,"36":15,"40":3,"42":13,"44":13,"46":13,"48":13},"14":{"2":5,"4":49,"6":9,"8":33,"10":13,"12":13,"14":13,"16":13,"18":37,"20":13,"24":13,"26":13,"28":13,"32":13,"34":13,"36":13,"40":13,"42":13,"44":13,"46":13,"48":5},"16":{"2":51,"4":63,"6":9,"8":61,"10":51,"12":5,"14":11,"16":57,"18":57,"20":57,"24":59,"26":63,"28":59,"32":9,"34":25,"36":51,"40":59,"42":3,"44":15,"46":43,"48":5},"18":{"2":5,"4":17,"6":9,"8":33,"10":3,"12":5,"14":11,"16":57,"18":37,"20":29,"24":15,"26":17,"28":3,"32":9,"34":25,"36":15,"40":3,"42":3,"44":15,"46":43,"48":5},"20":{"2":5,"4":17,"6":9,"8":33,"10":3,"12":5,"14":11,"16":57,"18":37,"20":29,"24":15,"26":17,"28":21,"32":9,"34":25,"36":15,"40":21,"42":3,"44":15,"46":43,"48":5},"22":{"2":5,"4":13,"6":13,"8":33,"10":3,"12":13,"14":11,"16":13,"18":37,"20":13,"24":15,"26":13,"28":3,"32":9,"34":25,"36":15,"40":3,"42":13,"44":13,"46":13,"48":13},"24":{"2":5,"4":7,"6":7,"8":23,"10":3,"12":7,"14":11,"16":57,"18":7,"20":7,"24":7,"26":55,"28":7,"32":9,"34":7,"36":15,"40":7,"42":7,"44":7,"46":7,"48":7},"26":{"2":5,"4":17,"6":9,"8":33,"10":3,"12":5,"14":11,"16":57,"18":37,"20":29,"24":15,"26":17,"28":19,"32":9,"34":25,"36":15,"40":19,"42":3,"44":15,"46":43,"48":5},"28":{"2":5,"4":31,"6":31,"8":31,"10":31,"12":31,"14":11,"16":57,"18":31,"20":23,"24":31,"26":45,"28":31,"32":31,"34":31,"36":15,"40":31,"42":31,"44":31,"46":43,"48":31},"30":{"2":5,"4":17,"6":27,"8":33,"10":3,"12":5,"14":27,"16":57,"18":37,"20":29,"24":15,"26":17,"28":3,"32":27,"34":25,"36":15,"40":3,"42":3,"44":15,"46":43,"48":5},"32":{"2":53,"4":53,"6":9,"8":33,"10":3,"12":53,"14":53,"16":53,"18":53,"20":29,"24":53,"26":45,"28":3,"32":53,"34":53,"36":53,"40":53,"42":53,"44":15,"46":53,"48":53},"34":{"2":5,"4":49,"6":41,"8":33,"10":3,"12":41,"14":11,"16":1,"18":37,"20":41,"24":41,"26":41,"28":41,"32":9,"34":41,"36":15,"40":41,"42":41,"44":41,"46":41,"48":41},"36":{"2":7,"4":7,"6":7,"8":33,"10":7,"12":7,"14":11,"16":57,"18":7,"20":7,"24":7,"26":45,"28":7,"32":9,"34":7,"36":7,"40":7,"42":7,"44":15,"46":7,"48":5},"38":{"2":5,"4":53,"6":53,"8":33,"10":3,"12":53,"14":11,"16":53,"18":53,"20":29,"24":15,"26":53,"28":3,"32":9,"34":25,"36":15,"40":3,"42":53,"44":53,"46":53,"48":53},"40":{"2":5,"4":45,"6":53,"8":53,"10":3,"12":53,"14":11,"16":57,"18":53,"20":23,"24":53,"26":45,"28":53,"32":9,"34":53,"36":15,"40":53,"42":53,"44":53,"46":53,"48":53},"42":{"2":5,"4":31,"6":31,"8":31,"10":3,"12":31,"14":11,"16":1,"18":31,"20":29,"24":15,"26":31,"28":3,"32":9,"34":25,"36":15,"40":3,"42":31,"44":31,"46":43,"48":31},"44":{"2":5,"4":7,"6":7,"8":33,"10":7,"12":5,"14":11,"16":1,"18":7,"20":7,"24":15,"26":45,"28":3,"32":7,"34":25,"36":7,"40":3,"42":3,"44":15,"46":7,"48":5},"46":{"2":5,"4":17,"6":9,"8":33,"10":3,"12":5,"14":11,"16":1,"18":37,"20":29,"24":15,"26":17,"28":19,"32":9,"34":25,"36":15,"40":3,"42":3,"44":15,"46":43,"48":5},"48":{"2":5,"4":49,"6":9,"8":13,"10":3,"12":5,"14":13,"16":1,"18":37,"20":13,"24":15,"26":13,"28":3,"32":9,"34":25,"36":13,"40":3,"42":3,"44":13,"46":13,"48":5},"50":{"50":53,"52":23,"54":57,"56":45,"58":53,"60":57,"62":53,"64":53},"52":{"50":21,"52":61,"54":51,"56":17,"58":57,"60":51,"62":57,"64":57},"54":{"50":35,"52":61,"54":35,"56":45,"58":35,"60":35,"62":57,"64":57},"56":{"50":19,"52":33,"54":9,"56":17,"58":57,"60":11,"62":57,"64":3},"58":{"50":39,"52":47,"54":57,"56":47,"58":51,"60":47,"62":57,"64":47},"60":{"50":47,"52":61,"54":47,"56":49,"58":57,"60":47,"62":57,"64":47},"62":{"50":39,"52":61,"54":51,"56":63,"58":51,"60":51,"62":57,"64":51},"64":{"50":39,"52":35,"54":35,"56":45,"58":35,"60":57,"62":57,"64":51}}},"bundled":"ogre","team":null}]}},"events":[{"kind":"opened","terms":{"edition":"new","limit":200,"fighters":{"a":{"name":{"en":"Knight","ja":"騎士"},"bundled":"knight","body":16,"height":4},"b":{"name":{"en":"Ogre","ja":"オーガ"},"bundled":"ogre","body":17,"height":5}}},"rule":"table-1","audience":null},{"kind":"duel_opened","page":57,"rule":"duel-2","audience":null}],"checkpoint":{"state":{"exchanges":0,"range":"extended","fighters":[{"body":16,"page":57},{"body":17,"page":57}]},"asked":{"a":1,"b":1}},"salt":"77a8126311a8bb0747514ae06fa97c3f","digest":"5f1a5a882cf763a951acef78e2bbc355d11b53d8f7b0b19d3636613d46821ef7","head":"0fce1d874c0b6f12aa75cdb3a0f601d3812b6c5af19922408624eb96ad982351"}');
INSERT INTO "entries" VALUES('sample',1,'{"step":2,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"note"},"events":[{"kind":"terms_set","seat":null,"version":1,"options":{"pace":"mail","master":true,"spectators":true,"deadline":86400,"on_deadline":"harmless","real_dice":false,"house_rules":""},"rule":"table-1","audience":null}],"salt":"a07048465b7a2c44ef7e467745dbd35e","digest":"8b508dcef6e0b9ae8e71bee20be0e238232b179e722adefe231c9a284f32c836","head":"c8046fa1714170cd0bf515688f33c7cad2257ce296f84bc4860b8473433012a5"}');
INSERT INTO "entries" VALUES('sample',2,'{"step":3,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"note"},"events":[{"kind":"seat_taken","seat":"a","name":"","bot":null,"rule":"table-1","audience":null}],"salt":"7c7d7c588a2a459ca5000766c359dcc1","digest":"2bb9f3ceac3904b278f32a5129a89dd7b0c41eaad5c999ed399082f1a93d79c6","head":"d77c059baf7a636cd2dc6698645f366b79bbbb47f6c1e4c71f753a379ce4e43d"}');
INSERT INTO "entries" VALUES('sample',3,'{"step":4,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"note"},"events":[{"kind":"seat_taken","seat":"b","name":"","bot":null,"rule":"table-1","audience":null}],"salt":"307c7aa58a67065d4e818a9bfa4da81d","digest":"1280f88f8360bd6bd18f49ab1fcc2af282a53a04b42d0a4903f73f0ddfca9bb2","head":"e61ca815cd67fc497ad5332563c65628dac4068c6b920636b65f3ac2b94d12b4"}');
INSERT INTO "entries" VALUES('sample',4,'{"step":5,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"note"},"events":[{"kind":"play_began","rule":"table-1","audience":null}],"salt":"cc97760cdf0bb414b70f6430d868cf56","digest":"615bacf718c477b41cb93694e3709d788a77b6ea8c0d818389eb3b6bbb0c6455","head":"ebc3dab634b8abbf102336cc4fd4581be8679b6a6d12547eec71a740947aceff"}');
INSERT INTO "entries" VALUES('sample',5,'{"step":6,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"note"},"events":[{"kind":"seat_taken","seat":"master","name":"","bot":null,"rule":"table-1","audience":null}],"salt":"a754fee9e7db9c89a3013a50d655fa6b","digest":"9a911a1b58a48c3ac87908801d24da543e135aeab20964ddc2d9a932ab2c4401","head":"abeec076986d7bc052c082fe934cc5bb1d24f45082d980495491d4485c7d08a7"}');
INSERT INTO "entries" VALUES('sample',6,'{"step":7,"revision":1,"at":"2027-01-15T08:00:00Z","cause":{"kind":"orders","orders":{"a":{"move":50},"b":{"move":50}}},"events":[{"kind":"moves_revealed","exchange":1,"moves":{"a":50,"b":50},"rule":"duel-4","audience":null},{"kind":"page_turned","seat":"a","move":50,"against":50,"page":53,"rule":"duel-5","audience":null},{"kind":"page_turned","seat":"b","move":50,"against":50,"page":53,"rule":"duel-5","audience":null},{"kind":"blow_landed","seat":"a","by":"b","move":50,"score":3,"modifier":3,"height":0,"bonus":0,"damage":6,"body":10,"rule":"duel-6","audience":null},{"kind":"blow_landed","seat":"b","by":"a","move":50,"score":3,"modifier":1,"height":0,"bonus":0,"damage":4,"body":13,"rule":"duel-6","audience":null},{"kind":"range_changed","range":"close","rule":"duel-3","audience":null}],"checkpoint":{"state":{"exchanges":1,"range":"close","fighters":[{"body":10,"page":53,"damage_taken":6,"last_move":50},{"body":13,"page":53,"damage_taken":4,"last_move":50}]},"asked":{"a":2,"b":2}},"salt":"cd7b4759505788bbfbfb962fbbe2a015","digest":"6b679894fee2adf4ea11ea7b5655476b79826699079fd52b0f6b89b280c606ca","head":"51780bfbd0770641c06953d7a4e89bba42ac704072eb9da5190eec20bb56625d"}');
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
	entry_count INTEGER NOT NULL, 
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
INSERT INTO "matches" VALUES('sample','gamebook','sample',NULL,'6899ce51dcdc69174e716d8ce0e3c764ed1cb43ec0da33a4c5d6acda8fb14390',7,1,7,'{"options":{"pace":"mail","master":true,"spectators":true,"deadline":86400,"on_deadline":"harmless","real_dice":false,"house_rules":""},"version":1,"occupants":{"a":{"name":"","bot":null},"b":{"name":"","bot":null},"master":{"name":"","bot":null}},"agreed":["a","b","master"],"started":true,"paused":false,"lost_seats":[],"last_id":0,"objections":[],"objected":[],"motion":null,"clocks":{"b":{"request":"b-2","due":1800086400.0}},"clocks_stopped_at":null,"time_left":{},"finished_at":null,"left":[],"rematch":null,"rematch_started":false,"closed":false,"awarded":{},"noticed":[["b","turn","b-2"]]}','{"a":{"request":"a-2","order":{"move":36}}}','{"en":"Knight vs Ogre","ja":"騎士 対 オーガ"}','playing',0,1800064800.0,1800000000.0,1800000000.0);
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
INSERT INTO "seats" VALUES('sample','a','6cab5f72822b11268865ca619b860c8802f5955098329de69e7f650a8357463d','12019bdd59ad82de','5cb4afafaff2683f8e22484d37dca0e6b2eb98dc5a9869ca031b001597b89253','3de8ad1068b8917e233863210d09ffe780608c65c3ee26c0dcf48c4f8e0c160e',0,NULL);
INSERT INTO "seats" VALUES('sample','b','47dd8fc72d9448ea4a912300a5387fd15bb13dbba8842225842836039998a1e2','7c0f3d5fcfd609b7','97d613fbd4a6484c6567d2d2b495af817b3264c37dfe02a641449b2b351d5e1f','35587711a5dc9587296ebaf0515e1b7c1a934ee3f74c84e0a1f0b6a7aa66e9d6',1,NULL);
INSERT INTO "seats" VALUES('sample','master','17f29a552566291b337e83571751c1bc55a4d95f45528103b286f3c4e514a9cc','6603a9b4eed1f196','ce310b9716a7000d3c7f76c9e72b5c5a9f1045ae36a1cd2ec79760a183ce1904','de4d3fd1a557c00bbf2feab7951fe83044004e278d50aaaf69059b56cd90ad5f',0,NULL);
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
	share_hash TEXT, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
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
INSERT INTO "tokens" VALUES('8b6d5b509fb96e03e0ea5d06f2c54477bb857642275963ea5b2edf8666b8c5d6','sample',NULL);
INSERT INTO "tokens" VALUES('5cb4afafaff2683f8e22484d37dca0e6b2eb98dc5a9869ca031b001597b89253','sample','a');
INSERT INTO "tokens" VALUES('97d613fbd4a6484c6567d2d2b495af817b3264c37dfe02a641449b2b351d5e1f','sample','b');
INSERT INTO "tokens" VALUES('ce310b9716a7000d3c7f76c9e72b5c5a9f1045ae36a1cd2ec79760a183ce1904','sample','master');
CREATE INDEX ix_matches_creator ON matches (creator);
CREATE INDEX ix_matches_due_at ON matches (due_at);
CREATE INDEX ix_matches_series ON matches (series);
CREATE INDEX ix_seats_player ON seats (player);
CREATE INDEX ix_tokens_match_id ON tokens (match_id);
CREATE INDEX ix_ledger_match_id ON ledger (match_id);
CREATE INDEX ix_aliases_player ON aliases (player);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE INDEX ix_pictures_player ON pictures (player);
CREATE INDEX ix_match_pictures_picture ON match_pictures (picture);
CREATE INDEX ix_shelf_items_player ON shelf_items (player);
CREATE INDEX ix_shelf_items_share_hash ON shelf_items (share_hash);
COMMIT;
