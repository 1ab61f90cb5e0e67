# Names and descriptions in Simplified Chinese, by their English. They were translated by a model.
translations:
  zh:
    # The calendar
    Spring: 春
    Summer: 夏
    Autumn: 秋
    Winter: 冬
    Breezy: 微风
    Calm: 无风
    Gusty: 阵风
    Stormy: 暴风

    # Items
    Amber Ring: 琥珀戒指
    Crisp Apple: 脆苹果
    A snack that cheers a pet up.: 能让宠物开心起来的零食。
    Growth Biscuit: 成长饼干
    Helps a young pet catch up.: 帮助年幼的宠物迎头赶上。
    Chain Vest: 锁子背心
    Pearl Charm: 珍珠护身符
    You take half damage until your next turn ends.: 到你的下个回合结束为止，受到的伤害减半。
    Cloud Boots: 踏云靴
    No shop sells this.: 商店里买不到。
    Clover Ring: 四叶草戒指
    Comet Sling: 彗星弹弓
    Speckled Egg: 斑点蛋
    Hatches a pet, and prefers one that you do not have.: 孵出一只宠物，优先是你还没有的。
    Felt Hat: 毡帽
    Gilded Egg: 镀金蛋
    Hatches a pet that is Fine or better.: 孵出一只精良或更高品质的宠物。
    Glass Ring: 玻璃戒指
    Iron Sling: 铁弹弓
    Loaned Sling: 借来的弹弓
    Far too good for a beginner, and due back soon.: 对新手来说好得过分，很快就得归还。
    Lucky Coin: 幸运币
    Works from inside your bag.: 放在背包里就能生效。
    Giant Marrowbone: 巨型骨髓棒
    A whole week of growing, in one sitting.: 一顿吃下一整周的成长。
    Mint Tea: 薄荷茶
    Cures your debuffs and keeps new ones off for two turns.: 解除你的负面状态，并在两回合内免疫。
    Moon Amulet: 月亮护符
    Padded Vest: 棉背心
    Fire Pepper: 火辣椒
    Gives you 30 anger.: 获得 30 点怒气。
    Golden Pippin: 金苹果
    A feast for a tired pet.: 给疲惫宠物的一顿大餐。
    Plumed Helm: 羽饰头盔
    Berry Potion: 浆果药水
    Restores 15% of your health.: 恢复 15% 的生命。
    Picture Book: 图画书
    Pays for a try at raising a pet's IQ.: 用来尝试提升宠物的智商。
    Ruby Ring: 红宝石戒指
    Sandals: 凉鞋
    Scale Coat: 鳞甲外套
    Shell Amulet: 贝壳护符
    Star Stone: 星辰石
    Used up in a merge, which gives a pet a star.: 融合时消耗，可让宠物升一星。
    Storm Sling: 风暴弹弓
    Straw Hat: 草帽
    Sun Amulet: 太阳护符
    Sun Stone: 太阳石
    A stone for merging that adds 15% to the odds.: 融合用的石头，成功率增加 15%。
    Tide Amulet: 潮汐护符
    Trail Boots: 远足靴
    Twig Sling: 树枝弹弓
    Whetstone: 磨刀石
    You deal 25% more damage in this turn and your next.: 本回合和你的下个回合，造成的伤害提高 25%。

    # Artillery's buffs
    Alert: 警觉
    Cannot be stunned for two turns.: 两回合内不会被眩晕。
    Burning: 燃烧
    Takes 30% of a shot's damage before each of two turns.: 两回合内，每回合开始前受到一发炮弹 30% 的伤害。
    Corroded: 锈蚀
    Takes 20% more damage for three turns.: 三回合内受到的伤害增加 20%。
    Fierce: 凶猛
    Deals 25% more damage until its next turn ends.: 到下个回合结束为止，造成的伤害提高 25%。
    Hasted: 迅捷
    Takes an extra turn, and walks 50% faster in it.: 获得一个额外回合，其间行走加快 50%。
    Haunted: 附身
    Takes 130% of a shot's damage after its next turn, unless cured first.: 若未被解除，下个回合结束后受到一发炮弹 130% 的伤害。
    Mending: 愈合
    Heals 4% before each of two turns.: 两回合内，每回合开始前恢复 4% 的生命。
    Plagued: 瘟疫
    Takes 70% of a shot's damage after each of three turns.: 三回合内，每回合结束后受到一发炮弹 70% 的伤害。
    Poisoned: 中毒
    Takes 25% of a shot's damage after each of three turns.: 三回合内，每回合结束后受到一发炮弹 25% 的伤害。
    Shielded: 护体
    Takes half damage until its next turn ends.: 到下个回合结束为止，受到的伤害减半。
    Soaked: 湿透
    Walks at half speed and deals 15% less damage for two turns.: 两回合内行走速度减半，造成的伤害降低 15%。
    Stoneskin: 石肤
    Has 50% more defence for three turns.: 三回合内防御提高 50%。
    Stunned: 眩晕
    Loses the next turn.: 失去下一个回合。
    Thorns: 荆棘
    Pays back 30% of a shot's damage for each of the next three hits. Lasts two turns.: 接下来三次受击，每次反弹一发炮弹 30% 的伤害。持续两回合。
    Veiled: 隐幕
    Takes half damage and deals double, until its next turn ends.: 到下个回合结束为止，受到的伤害减半，造成的伤害加倍。
    Warded: 庇护
    Is immune to debuffs for two turns.: 两回合内免疫负面状态。

    # Artillery's maps
    Broken Aqueduct: 残破水渠
    A level duel on old stonework that gives way over the arches first.: 在古老的石桥上平地对决，拱顶处会最先塌陷。
    Ember Caldera: 余烬火山口
    Open terraces face each other across a vent with no floor.: 开阔的台地隔着无底的火山口相望。
    Keyhole Dunes: 锁孔沙丘
    A tall butte splits the sands, so lob over it or dig through.: 高耸的孤峰隔开沙地，要么高抛越过，要么把它挖穿。
    Icicle Arch: 冰凌拱门
    Shelter behind the ice arch, or climb it and hope it holds.: 躲在冰拱后面，或者爬上去，祈祷它撑得住。
    Drifting Isles: 漂浮群岛
    Five islands hang in the sky, and a shove can do more than a direct hit.: 五座岛屿悬在空中，推一把可能比直接命中更管用。
    Clover Meadow: 三叶草原
    Gentle hills and clear shots, a good place to learn the wind.: 山丘平缓，视野开阔，正适合熟悉风向。

    # Artillery's skills
    Auger: 钻地弹
    Hits for 90%, then bores straight down three times for 30% each.: 造成 90% 伤害，再向下连钻三次，每次 30%。
    Blink: 闪现
    You appear where it lands, Veiled.: 你出现在落点，并获得隐幕。
    Bloom: 绽放
    Your team is cured of debuffs, heals 10% and starts Mending.: 解除全队的负面状态，恢复 10% 生命，并获得愈合。
    Bramble: 刺藤
    A burr for 100% damage, and you grow Thorns.: 刺果造成 100% 伤害，你获得荆棘。
    Bubble Wrap: 泡泡护罩
    Shields your team for a turn, and splashes for 100%.: 全队获得一回合护体，水花造成 100% 伤害。
    Clod: 土块
    100% damage, and a big crater.: 造成 100% 伤害，并炸出一个大坑。
    Corrode: 腐蚀
    120% damage. Everyone in the blast loses their buffs and is Corroded.: 造成 120% 伤害。爆炸范围内的所有人失去增益并被锈蚀。
    Ember: 火种
    One honest fireball, for 100% damage.: 一颗实实在在的火球，造成 100% 伤害。
    Flicker: 鬼火
    85% damage. One time in four, a second light follows.: 造成 85% 伤害，有四分之一的几率再跟上一团。
    Grudge: 记仇
    A clod for 90%, and you gain Stoneskin. Below half health, two clods.: 土块造成 90% 伤害，你获得石肤。生命低于一半时扔出两块。
    Haunt: 作祟
    100% damage in a wide blast, and enemies in it are Haunted.: 大范围造成 100% 伤害，其中的敌人被附身。
    Last Bite: 最后一口
    160% damage, and as much again to the weakest enemy hit if that leaves them below 25% health.: 造成 160% 伤害。若命中的最弱敌人因此生命低于 25%，再对其造成同等伤害。
    Meteor Shower: 流星雨
    Six meteors fall where the flare lands, for 45% each.: 六颗流星落向信号弹的落点，每颗造成 45% 伤害。
    Miasma: 瘴气
    A vast cloud for 100% damage that digs nothing. Enemies in it are Plagued.: 大片毒云造成 100% 伤害，不破坏地形。其中的敌人染上瘟疫。
    Nip: 轻咬
    100% damage. You heal a fifth of what it deals.: 造成 100% 伤害，你恢复其中的五分之一。
    Bouncing Pip: 弹跳果核
    Bursts for 55%, hops, and bursts for 55% again.: 爆炸造成 55% 伤害，弹起后再造成 55%。
    Quake: 地震
    Three tremors shake every enemy for 60% each and crumble their footing. It never misses.: 三次震动各对所有敌人造成 60% 伤害，并震碎其脚下的地面。必定命中。
    Ripples: 涟漪
    Three drops down the same path, for 45% each.: 三颗水滴沿同一轨迹飞出，每颗造成 45% 伤害。
    Scorch: 灼烧
    90% damage, and everyone in the blast burns for two turns.: 造成 90% 伤害，爆炸范围内的所有人燃烧两回合。
    Screech: 尖啸
    105% damage, and steals up to 25 anger from each enemy in it.: 造成 105% 伤害，并从范围内每个敌人那里偷取至多 25 点怒气。
    Seedburst: 种子爆裂
    A pod for 100% damage scatters seven seeds for 40% each.: 豆荚造成 100% 伤害，并撒出七颗种子，每颗 40%。
    Skybolt: 天雷
    Lightning falls on the weakest enemy for 170%. Only a roof keeps it off.: 闪电劈向最弱的敌人，造成 170% 伤害。只有头顶有遮挡才能躲过。
    Spark Fan: 火花扇
    Three sparks in a fan, for 50% each.: 三点火花呈扇形飞出，每点造成 50% 伤害。
    Spit: 喷吐
    85% damage, and another 35% to the nearest one hit if they are Poisoned or Plagued.: 造成 85% 伤害。若最近的命中者中毒或染上瘟疫，再对其造成 35%。
    Splash: 水花
    85% damage in a wide, forgiving blast.: 大范围造成 85% 伤害，很容易命中。
    Spring Tide: 大潮
    Three waves of three breakers, for 25% each. Whoever they hit is Soaked.: 三波浪头，每波三朵，每朵造成 25% 伤害。被击中者会湿透。
    Switcheroo: 移形换位
    135% damage, and you change places with the nearest enemy hit. Dig your own grave first.: 造成 135% 伤害，并与最近的被命中敌人交换位置。先给自己挖个坑吧。
    Tailwind: 顺风
    A feather for 45%, then you take another turn.: 羽毛造成 45% 伤害，然后你再行动一回合。
    Thunderclap: 霹雳
    100% damage, with a 40% chance to stun everyone in the blast.: 造成 100% 伤害，有 40% 的几率眩晕爆炸范围内的所有人。
    Twin Fangs: 双牙
    Two fangs side by side, for 70% each. You heal half of what they deal.: 两颗尖牙并排飞出，每颗造成 70% 伤害，你恢复其中的一半。
    Venom: 毒液
    100% damage, and everyone in the blast is Poisoned.: 造成 100% 伤害，爆炸范围内的所有人中毒。
    Zap: 电击
    125% damage in a small blast. It rewards good aim.: 小范围造成 125% 伤害，瞄得准才划算。

    # Barrage
    Cover: 掩护
    Nothing can harm you.: 任何东西都伤不到你。
    Fury: 狂怒
    Your first skill fires three abreast.: 你的第一个技能三弹齐发。
    Haste: 加速
    You fly a third faster.: 飞行速度提高三分之一。
    Shield: 护盾
    Escort: 护航
    Reload: 装填
    The Belt: 小行星带
    A band of rocks to hide behind, until it is shot to dust.: 一排可供藏身的岩石，直到被打成尘埃。
    The Forge: 熔炉
    Five vents fire together. Know where you will be.: 五个喷口同时喷发，想好自己该在哪里。
    Halo: 光环
    Open sky around a star that flares.: 开阔的天空，围着一颗会爆发的恒星。
    Kestrel: 红隼
    Straight shots, wide fans and a sun that clears the way.: 直射、宽阔的扇面，还有一轮开路的太阳。
    Manta: 蝠鲼
    Heavy shots that bounce off the walls and burst into more.: 重型子弹会在墙上反弹，还会炸出更多子弹。
    Moth: 飞蛾
    Weaving shots, a ward of its own, and spirals that fill the sky.: 交织的子弹、自带的结界，以及铺满天空的螺旋。
    Two rings of 48 that wait, and then fly.: 两圈各 48 发子弹，先停住，再飞散。
    Braid: 编织
    Two pairs of shots that weave around each other.: 两对相互缠绕的子弹。
    Cluster: 集束弹
    A bomb that bursts into 36, however it ends.: 一颗炸弹，无论如何结束都会炸成 36 发。
    Fan: 扇射
    Seven spread volleys.: 七轮散射。
    Flutter: 翩跹
    Four swaying curtains.: 四道摇曳的弹幕。
    Ricochet: 跳弹
    Two heavy shots that bounce once off a wall.: 两发重型子弹，撞墙后反弹一次。
    Scatter: 霰弹
    Three blasts that start fast and then hang in the air.: 三轮先快后慢、悬在空中的霰弹。
    Sun: 太阳
    One huge bullet with 27 in orbit.: 一颗巨弹，周围环绕 27 发子弹。
    Tide: 潮汐
    Three rings of 30, one after another.: 接连三圈，每圈 30 发。
    Triple: 三连发
    Three fast shots in a row.: 连续三发快速子弹。
    Ward: 结界
    Eight bullets circle you. Each that dies flies at the nearest enemy.: 八发子弹环绕着你，每被击毁一发，就会射向最近的敌人。
    Whirl: 旋涡
    Three spirals of 32, turning against each other.: 三道各 32 发的螺旋，彼此反向旋转。

    # Tanks
    Armour: 装甲
    Stops one shell.: 挡下一发炮弹。
    Chilled: 冰冻
    Drives at half speed.: 行驶速度减半。
    Cannot be destroyed just after entering the field.: 刚进入战场时不会被摧毁。
    Brickworks: 砖厂
    Every wall is a door, if you knock hard enough.: 只要敲得够用力，每堵墙都是门。
    The Citadel: 要塞
    A moat, two walls and the whole garrison. Room for sixteen.: 一条护城河、两道城墙和全部守军。可容纳十六人。
    Three Fords: 三道浅滩
    Shells cross the river anywhere. You cross it in three places.: 炮弹在哪儿都能过河，你却只有三处可走。
    Icehouse: 冰库
    Frost slows you down just where the snipers want you.: 寒霜会在狙击手最中意的地方拖慢你。
    Old Orchard: 老果园
    Three drowsy guards, open lanes, and hedges to learn in.: 三个犯困的守卫、开阔的通道和树篱，适合练手。
    Amber Thicket: 琥珀灌木林
    Hide, wait for your moment, and move on before the sniper answers.: 藏好，等待时机，在狙击手还击之前转移。
    Frost: 寒霜
    Guard: 守卫
    Heavy: 重装
    Scout: 侦察兵
    Sniper: 狙击手
    Cannon: 加农炮
    Chiller: 冷冻炮
    Popgun: 玩具枪
    Rifle: 线膛炮

    # Pets
    Brine: 小浪
    A calm sea turtle who wears foes down, wave after wave.: 沉稳的海龟，一浪接一浪地耗垮对手。
    Cinder: 小烬
    A hot-headed fox cub who sets things alight.: 急性子的小狐狸，走到哪儿烧到哪儿。
    Jolt: 小雷
    A jittery storm chick who always goes first, and sometimes twice.: 坐不住的雷雨雏鸟，总是先出手，有时还出两次。
    Murk: 小沼
    A patient bog slug. You will feel it later.: 有耐心的沼泽蛞蝓，厉害之处你过会儿才知道。
    Rubble: 小砾
    A stubborn mole who aims at the ground under your feet.: 倔强的鼹鼠，专打你脚下的地面。
    Sprig: 小芽
    A cheerful seedling who outlasts everyone, and is prickly when poked.: 快活的幼苗，比谁都耐打，一碰就扎人。
    Vesper: 小暮
    A well-mannered bat who helps herself to your health and your temper.: 彬彬有礼的蝙蝠，会顺走你的生命和怒气。
    Wisp: 小幽
    The ghost of a very small king, never where you last aimed.: 一位小小国王的幽灵，从不待在你上次瞄准的地方。
    Common: 普通
    Fine: 精良
    Rare: 稀有
    Epic: 史诗
    Fortune: 好运
    40% more luck.: 幸运提高 40%。
    Thick Hide: 厚皮
    6 more defence.: 防御提高 6 点。
    Might: 强力
    6% more attack.: 攻击提高 6%。
    Savage: 凶残
    Crits deal 90% extra instead of 50%.: 暴击的额外伤害由 50% 变为 90%。
    Second Wind: 再起
    A 6% chance of an extra turn, once a round.: 每轮一次，有 6% 的几率获得额外回合。
    Vigour: 活力
    7% more health.: 生命提高 7%。

    # Tasks
    Ace: 王牌
    Win in every kind of battle.: 在每一种战斗中获胜。
    Bright Spark: 小机灵
    From an IQ of 20 on, a lesson can fail.: 智商达到 20 之后，上课可能会失败。
    Campaigner: 久经沙场
    Items can turn a close battle.: 道具能扭转胶着的战局。
    Champion: 冠军
    They are starting to know your name.: 大家开始记住你的名字了。
    Collector: 收藏家
    Every species fights in its own way.: 每种宠物都有自己的打法。
    Coming of Age: 成年礼
    All that a first merge takes is waiting for you.: 第一次融合所需的一切都在等着你。
    Good Company: 好伙伴
    Hatch the eggs in your bag.: 孵化背包里的蛋。
    A Full Day: 充实的一天
    Finish today's other tasks, and then play two more battles.: 完成今天的其他任务，再打两场战斗。
    Morning Drill: 晨练
    Win or lose, it all counts.: 不论输赢，都算数。
    Tender Care: 悉心照料
    Spend a moment on your pets.: 花点时间陪陪你的宠物。
    Daily Laurels: 每日桂冠
    Bots count too.: 打电脑也算。
    Dressed for It: 整装待发
    Buy a piece of gear in the shop, and wear it.: 在商店买一件装备并穿上。
    Driver: 驾驶员
    Take a tank for a drive.: 开坦克去兜一圈。
    First Shot: 第一炮
    Play a battle to its end. Bots are always ready.: 完整地打一场战斗。电脑随时奉陪。
    A Star Is Born: 新星诞生
    At level 30 a pet stops growing until a merge gives it a star.: 宠物到 30 级会停止成长，直到通过融合升星。
    Taste of Victory: 胜利的滋味
    Win a battle, with two pets assisting your fighter.: 在两只宠物助战的情况下赢得一场战斗。
    Gifted: 天赋异禀
    Each star makes room for a talent.: 每升一星，就多一个天赋位。
    Growing Up: 茁壮成长
    Your fighter learns from every battle.: 出战的宠物会从每场战斗中学习。
    Haggler: 讨价还价
    The shop buys what you do not need, and sells it back if you regret it.: 商店会收购你不需要的东西，后悔了还能买回来。
    Kitted Out: 全副武装
    Gear adds up. Fill four of your six slots.: 装备可以叠加。穿满六个部位中的四个。
    Menagerie: 动物园
    Spare pets raise the odds of a merge.: 多余的宠物能提高融合的成功率。
    Pilot: 飞行员
    In Barrage only skill counts.: 弹幕模式只比技术。
    Scholar: 学者
    Patience, and a great many books.: 需要耐心，还有很多很多书。
    School Days: 上学的日子
    A pet's IQ limits what training can add. Try both.: 宠物的智商限制着训练的加成。两样都试试吧。
    Veteran: 老兵
    Keep winning, and dress from head to toe.: 继续获胜，并从头武装到脚。
    Well Fed: 吃饱喝足
    Fighting tires a pet, and an unhappy pet hits softly.: 战斗会让宠物疲惫，不开心的宠物下手很轻。
