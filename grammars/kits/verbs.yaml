# The verbs of attempts, model-written. Each family is a row of the refereeing kit's tricks, which says what it does.
# The longest wording counts, and the first family of two. A `lead` verb needs another after it: "runs up and trips it".
language: en

lists:
  verb:
    values:
      - out: bluff
        in: >-
          (bet[s] (him|them|the)|dare[s]|trap[s] (him|her|it|them) into|paint[s]|kid[s]|spoof[s]|counterfeit[s]|
          whisper[s]|spread[s] a rumor|cough[s]|act[s]|forge[s]|mention[s]|assure[s]|(do|does) (an|his|her|my|the) (impression|voice)|stroll[s] (by|past)|walk[s] (by|past)|
          bluff[s]|fool[s]|trick[s]|deceive[s]|con[s]|pretend[s]|claim[s]|lie[s] to|tell[s]|say[s]|impersonate[s]|
          pose[s]|disguise[s]|dress[es] (up|as)|fake[s]|feign[s]|bamboozle[s]|hoodwink[s]|dupe[s]|mislead[s]|
          confuse[s]|outwit[s]|fast talk[s]|act[s] (like|as)|play[s] dead|insist[s]|announce[s]|fib[s]|mimic[s]|
          imitate[s]|spin[s]|make[s] up|pass[es] off|put[s] on a|bullshit[s]|gaslight[s]|swear[s]|
          accuse[s])
      - out: persuade
        in: >-
          (hold[s] out (his|her|my|a) hand|call[s] [for] a truce|butter[s] (him|her|it|them) up|cheer[s] (him|it|them) up|
          tell[s] (a|them a|him a) (joke|story)|crack[s] a joke|come[s] in peace|shake[s] hands|make[s] an offer|offer[s] (a truce|a deal|peace)|sympathize[s]|comfort[s]|toast[s]|congratulate[s]|admire[s]|salute[s]|thank[s]|kiss[es]|
          give[s] up|(lay[s]|put[s]) down (our|his|her|my) weapon[s]|
          persuade[s]|convince[s]|charm[s]|flatter[s]|befriend[s]|negotiate[s]|bargain[s]|haggle[s]|barter[s]|
          reason[s] with|plead[s]|beg[s]|apologize[s]|apologise[s]|sweet talk[s]|talk[s]|speak[s]|chat[s]|parley[s]|
          greet[s]|compliment[s]|flirt[s]|seduce[s]|woo[s]|promise[s]|propose[s]|suggest[s]|invite[s]|recruit[s]|
          surrender[s]|bow[s]|kneel[s]|grovel[s]|appeal[s]|make[s] (friends|a deal|peace)|cut[s] a deal|
          strike[s] a deal|win[s] over|introduce[s]|hug[s] (him|her|it|them)|smile[s]|joke[s]|challenge[s]|say[s] (hello|hi|sorry)|
          wave[s] hello|appease[s]|coax[es]|reassure[s]|praise[s]|offer[s] to|entertain[s]|amuse[s])
      - out: tame
        in: >-
          (tame[s]|calm[s]|soothe[s]|pet[s]|stroke[s]|(pacify|pacifies)|ride[s]|shush[es]|hush[es])
      - out: sing
        in: >-
          (sing[s]|hum[s]|serenade[s]|play[s]|recite[s]|perform[s]|strum[s]|lull[s])
      - out: bribe
        in: >-
          (cook[s] (them|him|her|it)|serve[s]|lend[s]|treat[s] (them|him|her|it)|pour[s] (them|him|her|it) a drink|
          bribe[s]|offer[s]|pay[s]|feed[s]|give[s]|hand[s]|trade[s]|buy[s] off|share[s]|present[s]|gift[s]|
          swap[s])
      - out: ask
        in: >-
          (ask[s]|question[s]|interrogate[s]|quiz[zes]|inquire[s]|enquire[s]|interview[s]|demand[s])
      - out: scare
        in: >-
          (warn[s]|
          scare[s]|frighten[s]|intimidate[s]|threaten[s]|menace[s]|spook[s]|(terrify|terrifies)|(bully|bullies)|
          brandish[es]|wave[s]|shoo[s]|glare[s]|stare[s] down|drive[s] (off|back)|ward[s] off|chase[s] (off|away)|
          startle[s]|flex[es]|order[s]|command[s]|hold[s] up|thrust[s]|fend[s] off|loom[s]|raise[s] (his|her|my|our) (sword|weapon|voice|axe))
      - out: roar
        in: >-
          (let ['s] out a|let ['s] out the|moan[s]|wail[s]|cackle[s]|screech[es]|
          roar[s]|shout[s]|yell[s]|scream[s]|bellow[s]|growl[s]|howl[s]|snarl[s]|bark[s]|hiss[es]|shriek[s]|holler[s]|
          call[s] out)
      - out: pray
        in: >-
          (pray[s]|bless[es]|banish[es]|exorcise[s]|chant[s]|invoke[s]|turn[s] undead)
      - out: distract
        in: >-
          ((do|does) a [silly|little|ridiculous|funny] (dance|jig|trick)|throw[s] (his|her|my) voice|start[s] a food fight|snatch[es] (his|its|their)|mime[s]|prance[s]|caper[s]|
          wave[s] (his|her|my|our) arms|sob[s]|cry|cries|faint[s]|argue[s]|start[s] (an argument|a fight)|stage[s]|jeer[s]|laugh[s]|bore[s]|ramble[s]|pester[s]|annoy[s]|blow[s] a raspberry|
          distract[s]|taunt[s]|insult[s]|mock[s]|tease[s]|goad[s]|provoke[s]|dance[s]|juggle[s]|point[s]|divert[s]|
          feint[s]|heckle[s]|moon[s]|tickle[s]|stall[s]|cause[s] a|create[s] a|
          make[s] (a distraction|a diversion|a scene|faces)|pull[s] faces|draw[s]|show[s]|wink[s]|
          keep[s] (them|him|it)|flash[es])
      - out: clatter
        in: >-
          (whistle[s]|bang[s]|clap[s]|rattle[s]|ring[s]|knock[s]|stomp[s]|clang[s]|drum[s]|blow[s]|
          make[s] (a noise|noise|a loud|(loads|lots|a lot) of noise|some noise|a racket))
      - out: lure
        in: >-
          (let ['s] (the|a|his|her|my|go)|free[s]|unleash[es]|plant[s]|leave[s] the|lead[s] (them|him|it|the)|waft[s]|lay[s] a trail|
          lure[s]|bait[s]|tempt[s]|entice[s]|dangle[s]|release[s]|let[s] (loose|the)|set[s] (loose|down)|
          lay[s] out|put[s] down|leave[s] (a|some)|scatter[s]|place[s]|drop[s])
      - out: blind
        in: >-
          (bounce[s]|angle[s]|aim[s] the (mirror|light|torch)|blow[s] (dust|sand|flour|smoke|pepper|ash)|
          blind[s]|dazzle[s]|shine[s]|reflect[s]|blindfold[s]|spit[s]|kick[s] [some] (sand|dirt|dust|ash|gravel))
      - out: throw
        in: >-
          (throw[s]|toss[es]|hurl[s]|lob[s]|fling[s]|chuck[s]|pelt[s]|sling[s]|launch[es]|flick[s]|pitch[es])
      - out: shove
        in: >-
          (tip[s] [it] over|poison[s]|drown[s]|tilt[s]|hurl[s] (himself|herself|myself)|lever[s] the (statue|boulder|rock|pillar)|scald[s]|dislodge[s]|rock[s] the|
          shove[s]|push[es]|kick[s]|topple[s]|tip[s] over|knock[s] (over|down|the|out)|overturn[s]|flip[s]|ram[s]|
          barge[s]|shoulder[s]|heave[s]|haul[s]|drag[s]|pull[s]|lift[s]|move[s]|shift[s]|roll[s]|yank[s]|tug[s]|
          collapse[s]|bring[s] down|headbutt[s]|slam[s]|body slam[s]|elbow[s]|bowl[s]|upend[s]|nudge[s]|slide[s]|
          turn[s] over|shake[s] the|budge[s])
      - out: smash
        in: >-
          (batter[s] down|knock[s] through|chip[s]|pound[s]|demolish[es]|chisel[s]|tunnel[s]|burrow[s]|
          smash[es]|break[s]|bash[es]|shatter[s]|crush[es]|batter[s]|destroy[s]|force[s]|wreck[s]|crack[s]|hammer[s]|
          bust[s]|kick[s] (down|in|open)|bend[s]|dig[s]|stamp[s]|squash[es]|snap[s]|whack[s]|bonk[s])
      - out: cut
        in: >-
          (cut[s]|chop[s]|slice[s]|sever[s]|hack[s]|saw[s]|tear[s]|rip[s]|carve[s]|shoot[s] (the rope|the chain))
      - out: burn
        in: >-
          (heat[s]|
          burn[s]|ignite[s]|scorch[es]|torch[es]|set[s] (fire|light|alight|the|it|them)|singe[s]|melt[s]|smoke[s] out|
          start[s] a fire)
      - out: hold
        in: >-
          ((take[s]|grab[s]) (an|one|either) end|cling[s]|clamp[s]|headlock[s]|bear hug[s]|cage[s]|bag[s]|hobble[s]|tether[s]|glue[s]|nail[s] (his|its|their)|roll[s] (them|him|it) up|
          knot[s]|shackle[s]|manacle[s]|
          hold[s]|grapple[s]|tackle[s]|wrestle[s]|pin[s]|restrain[s]|trip[s]|lasso[s]|bind[s]|tie[s]|wrap[s]|choke[s]|
          strangle[s]|net[s]|tangle[s]|entangle[s]|seize[s]|sit[s] on|jump[s] (on|onto)|leap[s] (on|onto)|
          sweep[s]|gag[s]|smother[s]|subdue[s]|rope[s]|hogtie[s]|loop[s]|catch[es]|capture[s]|grab[s] hold)
      - out: snare
        in: >-
          (criss cross[es]|crisscross[es]|weave[s]|spread[s] (a|the) net|dig[s] a (pit|hole)|
          snare[s]|trap[s]|rig[s]|string[s]|stretch[es]|set[s] (a trap|up|a snare|a tripwire)|lay[s] (a trap|the|a)|
          make[s] a trap|build[s] a trap|booby trap[s])
      - out: pour
        in: >-
          (tip[s] (the|a|some|his|her|my)|
          pour[s]|spill[s]|grease[s]|splash[es]|spread[s]|smear[s]|dump[s]|(empty|empties)|sprinkle[s]|squirt[s]|
          douse[s]|oil[s]|soak[s]|spray[s]|drench[es])
      - out: block
        in: >-
          (wall[s] (off|up)|shove[s] the door (shut|closed)|lean[s] (on|against) the door|lash[es]|fasten[s]|latch[es]|fortify|fortifies|
          block[s]|wedge[s]|bar[s]|barricade[s]|jam[s]|spike[s]|shut[s]|close[s]|lock[s]|bolt[s] (the|it)|brace[s]|seal[s]|
          prop[s]|nail[s]|pile[s]|stack[s]|plug[s]|secure[s]|slam[s] the door|hold[s] the door|board[s] up|
          build[s] a barricade|stuff[s]|chain[s])
      - out: sneak
        in: >-
          (keep[s] low|work[s] (his|her|my|our) way|move[s] (silently|quietly|stealthily)|tuck[s] (himself|herself|myself|ourselves)|nip[s]|scurry|scurries|scuttle[s]|shuffle[s]|steal[s] up|get[s] under|get[s] down behind|stay[s] (in the (shadows|dark)|behind the)|
          find[s] (somewhere|a place) to hide|find[s] cover|feel[s] (our|his|her|my) way|steal[s] (past|by|away)|worm[s]|slither[s]|skirt[s]|hug[s] the (wall[s]|shadows)|melt[s] into|vanish[es] into|disappear[s] into|flatten[s]|cower[s]|burrow[s] (in|into|under)|
          get[s] (in|into) the shadows|get[s] out of sight|
          sneak[s]|hide[s]|creep[s]|tiptoe[s]|slip[s]|skulk[s]|slink[s]|crawl[s]|crouch[es]|duck[s]|lurk[s]|edge[s]|
          inch[es]|blend[s]|sidle[s]|take[s] cover|keep[s] (to|quiet|still)|stick[s] to|lie[s] (low|in wait)|
          lay[s] low|stay[s] (hidden|low|quiet)|ambush[es]|set[s] (an ambush|up an ambush)|conceal[s]|camouflage[s]|
          stalk[s]|circle[s]|flank[s]|get[s] (behind|past)|squeeze[s]|wriggle[s]|shadow[s]|press[es])
      - out: climb
        in: >-
          (climb[s]|scale[s]|clamber[s]|scramble[s]|(shimmy|shimmies)|(shinny|shinnies)|abseil[s]|rappel[s]|mount[s]|
          lower[s]|hoist[s]|stand[s] on|get[s] (on|up on))
      - out: leap
        in: >-
          (leap[s]|jump[s]|vault[s]|swing[s] (from|on the|across|over|down)|tumble[s]|dive[s]|dodge[s] (past|around)|
          somersault[s]|cartwheel[s]|hop[s]|dash[es]|dart[s]|sprint[s]|run[s] (past|between)|rush[es] past|balance[s]|
          backflip[s]|slide[s] (under|between)|roll[s] (under|between|past)|step[s] over)
      - out: swim
        in: >-
          (swim[s]|wade[s]|paddle[s])
      - out: steal
        in: >-
          (steal[s]|pickpocket[s]|pinch[es]|nick[s]|pilfer[s]|filch[es]|palm[s]|rob[s]|
          pick[s] (his pocket|her pocket|their pockets|its pocket|the pocket|pockets)|swipe[s] the|fish[es]|hook[s])
      - out: unlock
        in: >-
          (work[s] (at|on) the (lock|door|lid)|pop[s]|raise[s] the|unfasten[s]|unbar[s]|crack[s] open|
          jiggle[s]|wiggle[s]|work[s] the|force[s] the lock|undo[es] the|unlatch[es]|uncover[s]|unwrap[s]|
          unlock[s]|(pry|pries)|prise[s]|prize[s] open|lever[s]|(jimmy|jimmies)|open[s]|pick[s] (the|a) (lock|padlock|door|chest)|
          lockpick[s]|unbolt[s]|unscrew[s]|crowbar[s])
      - out: tinker
        in: >-
          (crank[s]|operate[s]|pull[s] the (lever|switch|handle)|press[es] the (button|switch|plate)|turn[s] (a|that)|mark[s] the|
          take[s] apart|remove[s] the (pin[s]|hinge[s]|bar[s]|lid|grate|panel|brick[s])|unpick[s]|
          tinker[s]|fiddle[s]|sabotage[s]|repair[s]|fix[es]|disable[s]|dismantle[s]|twist[s]|wind[s]|trigger[s]|
          set[s] off|spring[s]|unhook[s]|loosen[s]|untie[s]|mess[es] with|turn[s] the)
      - out: study
        in: >-
          (go[es] through the dead|give[s] the (wall[s]|room|place|floor) a|frisk[s]|loot[s] the|comb[s]|scour[s]|explore[s] the|hunt[s] (for|through)|
          sketch[es]|copy|copies|measure[s]|count[s]|map[s]|eye[s]|squint[s]|gaze[s]|glance[s]|survey[s]|trace[s]|wipe[s]|dust[s]|brush[es]|want[s] a (look|closer look|good look)|knock[s] on the (wall[s]|floor)|deduce[s]|leaf[s] through|flip[s] through|go[es] through the (books|papers|pockets|shelves)|go[es] through their pockets|
          (have|has|take[s]) a [good|close|closer|proper] (look|rummage|poke|sniff|feel)|remember[s]|turn[s] the (place|room) upside down|
          (study|studies)|examine[s]|inspect[s]|investigate[s]|
          look[s] (at|in|inside|into|under|behind|over|closely|for|through|down|up)|take[s] (a look at|a closer look)|
          (have|has) a look at|search[es]|check[s]|read[s]|decipher[s]|sniff[s]|smell[s]|taste[s]|lick[s]|touch[es]|
          feel[s]|poke[s]|prod[s]|probe[s]|tap[s]|rummage[s]|peer[s]|watch[es]|observe[s]|size[s] up|recall[s]|
          (identify|identifies)|scan[s]|figure[s] out|work[s] out|track[s]|rifle[s]|sift[s]|test[s]|appraise[s]|
          analyze[s]|reach[es]|stare[s]|translate[s])
      - out: scout
        in: >-
          ((have|has|take[s]) a (peek|peep)|for a (peek|look)|ahead|
          scout[s]|peek[s]|peep[s]|(spy|spies)|reconnoiter[s]|look[s] ahead|go[es] ahead and look|
          keep[s] (watch|lookout|a lookout)|stand[s] watch)
      - out: listen
        in: >-
          (listen[s]|eavesdrop[s]|put[s] (an ear|his ear|her ear|my ear)|press[es] (an ear|his ear|her ear|my ear))
      - out: light
        in: >-
          (get[s] (a|another|the) (torch|light|one) going|strike[s] a (light|match)|
          light[s]|relight[s]|kindle[s]|spark[s])
      - out: douse
        in: >-
          (put[s] (the|his|her|my|our) (torch|torches|light|lantern) out|blow[s] the (torch|candle|lantern) out|
          extinguish[es]|snuff[s]|put[s] out|blow[s] out|douse[s] (the torch|his torch|her torch|my torch|the light))
      - out: help
        in: >-
          (help[s]|assist[s]|aid[s]|boost[s]|encourage[s]|cheer[s]|(rally|rallies)|inspire[s]|protect[s]|shield[s]|
          guard[s]|cover[s]|back[s] up|aim[s]|take[s] aim|(ready|readies)|prepare[s]|get[s] ready|(steady|steadies)|
          stand[s] (guard|in front))
      - out: tend
        in: >-
          (nurse[s]|
          tend[s]|bandage[s]|patch[es]|treat[s]|stitch[es]|splint[s]|dress[es] (the wound|his|her)|
          bind[s] (the wound|his wound|her wound))
      - out: use
        in: >-
          (use[s]|(apply|applies)|activate[s]|wear[s]|put[s] [on]|don[s]|drink[s]|uncork[s]|unfold[s]|rub[s]|suck[s]|
          nibble[s]|swallow[s]|consult[s]|(try|tries) on|hold[s] out|squeeze[s] the|stick[s]|
          eat[s] the|grab[s])
  # These are only typed. `attack` is for wordings that the attack command does not have.
  other_verb:
    values:
      - out: attack
        in: >-
          ((run[s]|rush[es]|come[s]) at|(chop[s]|hack[s]|slice[s]) (him|them)|open[s] with|pile[s] (on|in)|wade[s] (in|into)|(take[s]|has|have) (a|another) (swing|stab|shot|crack|whack|go)|keep[s] (swinging|hitting|stabbing)|
          go[es] for a sneak attack|knife[s]|knives|let ['s] fly|clonk[s]|clobber[s] at|thwack[s]|gut[s]|run[s] (him|her|it) through|
          attack[s]|hit[s]|stab[s]|slash[es]|swing[s]|strike[s]|shoot[s]|punch[es]|charge[s]|kill[s]|finish[es]|fire[s]|
          lunge[s]|clobber[s]|skewer[s]|behead[s]|impale[s]|bite[s]|slap[s]|smack[s]|club[s]|go[es] for|jab[s]|wallop[s])
      - out: ready
        in: >-
          ((draw[s]|unsheathe[s]|sheathe[s]|grip[s]|put[s] away) (his|her|my|our|their|a|the) (sword[s]|weapon[s]|dagger[s]|blade[s]|axe|bow|knife|mace))
      - out: greet
        in: >-
          (say[s] (goodbye|bye|farewell|thanks|thank you|good day)|wave[s] goodbye|bid[s] (him|her|them)|wish[es] (him|her|them)|welcome[s]|nod[s])
      - out: bluff
        in: >-
          (pass[es] (as|for)|lie[s] (about|and|that)|make[s] (out|like)|walk[s] (straight|right|boldly|confidently)|blag[s]|masquerade[s]|frame[s]|blame[s]|declare[s]|proclaim[s]|
          hint[s]|inform[s]|(imply|implies)|play[s] (possum|dumb|along)|put[s] on (an|his best|her best)|sow[s]|turn[s] them against)
      - out: persuade
        in: >-
          (wager[s]|explain[s]|sell[s]|shake[s] (his|her) hand|keep[s] him (with|as)|sign[s] (him|her|them)|volunteer[s]|call[s] (him|it|one) out|hire[s]|(rope[s]|talk[s]) (him|her|them|it) into|settle[s] (him|his|her)|flog[s] (him|them)|offer[s] to (help|pay|work)|enlist[s]|urge[s]|implore[s]|lecture[s]|preach[es]|guilt[s]|gamble[s]|teach[es]|adopt[s]|worship[s]|yield[s]|
          (put[s]|raise[s]|hold[s]) [up] (his|her|my|our) hands|wave[s] a white|(get[s]|go[es]) down on|(drop[s]|lower[s]) (his|her|my|our) (weapon[s]|sword[s])|
          get[s] (him|her|them|it) (to|on our side)|win[s] (him|her|them|it)|send[s] (him|her) (ahead|in|on|through|first)|make[s] (him|her|them|it) (laugh|an offer)|
          bring[s] (him|her) (along|with)|take[s] (him|her) (along|with))
      - out: tame
        in: >-
          (console[s]|pat[s]|hug[s]|cuddle[s]|give[s] (him|her|it) a [big] (hug|pat|cuddle)|scratch[es] (it|him|its|his)|put[s] (an|his|her|my) arm (around|round))
      - out: bribe
        in: >-
          (let ['s] (him|her|them) have|grease[s] (their|his) palm[s]|bung[s]|slip[s] (him|her|them)|buy[s]|tip[s] (him|her|them) [a]|get[s] (him|her|them|it) drunk|pass[es] (him|them|around)|sacrifice[s]|donate[s]|reward[s])
      - out: ask
        in: >-
          (grill[s]|suss[es]|pump[s] (him|her|them)|press[es] (him|her|them) (for|about|on)|find[s] out|get[s] (him|her|them) to (admit|tell|say|talk|explain|confess|spill))
      - out: scare
        in: >-
          (shake[s] (him|her|them) down|blackmail[s]|get[s] in (his|its|their) face[s]|curse[s]|stare[s] (him|her|it|them)|crack[s] (his|her|my) knuckles|bare[s]|puff[s]|make[s] (himself|herself|myself|ourselves)|beat[s] (his|her|my) chest|
          (pick[s]|grab[s]|lift[s]) (him|her) [up] by the (collar|shirt|throat|scruff)|rough[s]|jump[s] out|drive[s] (him|it|them)|chase[s]|glower[s]|scowl[s])
      - out: distract
        in: >-
          (make[s] a [funny|silly|rude] face|run[s] (circles|rings|around|round)|fake[s] (left|right|high|low|a punch|a swing)|step[s] aside|sidestep[s]|side step[s]|dodge[s]|get[s] (his|its|their) attention|
          get[s] (him|it|them) to (chase|charge|follow|look|turn|fight)|make[s] (fun|him dizzy|it dizzy)|call[s] (him|it|them)|stick[s] (his|her|my) tongue|pants[es]|kite[s])
      - out: shove
        in: >-
          (make[s] the (statue|table|barrel[s]|pillar|shelf|ceiling|roof) (fall|collapse|topple)|stave[s]|thump[s]|poke[s] (him|it|them)|(bang[s]|knock[s]|crack[s]|smack[s]) their heads|stomp[s] on|stamp[s] on|knee[s]|dropkick[s]|drop kick[s]|suplex[es]|head butt[s]|gouge[s]|put[s] (his|her|my) (shoulder|back|weight)|knock[s] (all|him|it|them|his|its|their|a|one)|
          send[s] (the|a)|boot[s]|bull rush[es]|bullrush[es]|barrel[s] into|crash[es]|(carry|carries) (the|a|him|her)|bring[s] the|spin[s] the|rotate[s]|tip[s] (the|a) (table|statue|barrel[s]|crate[s]|shelf))
      - out: pour
        in: (slosh[es]|drizzle[s]|slop[s]|dribble[s]|slather[s]|coat[s]|lubricate[s])
      - out: climb
        in: (shin[s]|haul[s] (himself|herself|myself)|pull[s] (himself|herself|myself) up|perch[es])
      - out: snare
        in: ((balance[s]|prop[s]) (a|the) (barrel|bucket|rock|table|chair) (over|above|on)|run[s] the rope|make[s] (him|it|them) (trip|slip|fall)|pull[s] his (pants|trousers))
      - out: throw
        in: (whip[s] (a|the|his|her|my)|wing[s]|yeet[s]|catapult[s]|frisbee[s]|bung[s] (a|the|his|her))
      - out: disarm
        in: >-
          (disarm[s]|go[es] for (a|the) disarm|take[s] (the|his|its) (club|weapon) away|(knock[s]|kick[s]|yank[s]|pull[s]|wrestle[s]|wrench[es]|grab[s]|snatch[es]|take[s]|swat[s]|rip[s]) (the|his|its|their) (club|weapon[s]|spear[s]) (away|out|from|off))
      - out: hold
        in: >-
          ((get[s]|put[s]) (him|it|one) in (a|an)|go[es] for a (chokehold|headlock|grapple|bear hug)|throttle[s]|clothesline[s]|hamstring[s]|ride[s] (on|him|it)|bundle[s]|collar[s]|garrote[s]|handcuff[s]|truss[es]|drape[s]|pounce[s]|ensnare[s]|take[s] (one|him|one of them) (hostage|prisoner)|
          hang[s] (on|onto|off)|(climb[s]|hop[s]|get[s]) [up] (on|onto) (his|its) (back|shoulders)|grab[s] (him|its|onto)|latch[es] (on|onto))
      - out: unlock
        in: ((get[s]|take[s]|pull[s]|lift[s]) the (top|lid))
      - out: block
        in: >-
          (stand[s] in the (door|doorway|way)|cut[s] off (their|his|its)|obstruct[s])
      - out: sneak
        in: >-
          (stay[s] (out of sight|down)|freeze[s]|hold[s] (his|her|my|our) breath|get[s] (inside|in|into) (a|the|one)|climb[s] (in|into|inside)|curl[s] up|tail[s]|hunker[s]|scoot[s])
      - out: steal
        in: >-
          (sleight of hand|take[s] his (wallet|purse|money|gold|stuff|things)|snatch[es] it|swipe[s]|nab[s]|help[s] (himself|herself|myself|ourselves) to|relieve[s] (him|her|them) of|make[s] a grab for|snag[s]|switch[es]|replace[s]|substitute[s]|swap[s] out|reel[s]|lift[s] (his|their|its)|(go[es]|rifle[s]|rummage[s]|dig[s]) through (his|her)|
          cut[s] (his|its|their) (purse|pouch))
      - out: burn
        in: >-
          (set[s] (him|her|a|his|its|their|one)|roast[s]|make[s] a (campfire|bonfire|molotov|fire bomb|firebomb|fire)|blow[s] up)
      - out: study
        in: >-
          (sneak[s] a (look|peek)|see[s] (if|whether|what)|weigh[s]|run[s] (his|her|my) (hand[s]|finger[s])|look[s] (round|around) the|pull[s] (back|aside)|knock[s] on the (statue|barrel[s]|table)|
          check[s] (out|on))
      - out: listen
        in: (be|keep[s]|stay[s]) quiet and listen[s]
      - out: tend
        in: (clean[s] (his|her)|give[s] [him|her] first aid|look[s] after)
      - out: make
        in: >-
          (craft[s]|fashion[s]|improvise[s]|whittle[s]|sharpen[s]|build[s]|construct[s]|assemble[s]|braid[s]|sew[s])
      - out: arrange
        in: >-
          (mark[s] the (wall[s]|floor|door|way|room)|write[s]|scrawl[s]|scribble[s]|chalk[s]|(carve[s]|scratch[es]|draw[s]) (an arrow|a map|a mark|a moustache|a mustache|an x|(his|her|my|our) (name[s]|initials))|
          cover[s] (our|his|her|my) tracks|polish[es]|clean[s]|fold[s]|arrange[s]|rearrange[s]|hang[s]|attach[es]|fill[s]|refill[s]|anchor[s]|(bury|buries)|stash[es]|dip[s])
      - out: lead
        in: >-
          (be|hold on|lead[s] the way|(do|does)|hurry|hurries|rush[es]|reach[es] (for|into)|
          take[s] [off|out]|pick[s] up|pull[s] out|get[s] [out]|go[es]|run[s]|walk[s]|step[s]|stand[s]|turn[s]|
          lean[s]|approach[es]|come[s]|whip[s] out|fetch[es]|find[s]|look[s]|stop[s]|head[s]|stroll[s]|march[es]|
          sit[s]|start[s]|unsheathe[s]|make[s]|keep[s]|stay[s]|wait[s]|back[s]|snatch[es]|scoop[s])

intents: {}
