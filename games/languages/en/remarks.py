"""What people write round a move in English."""

from games.languages.shape import Remarks

_BECAUSE = (
    r"because|since|cause|cos|coz|cuz|bc|so that|(?<!want )(?<!like )to see|to find out|just to"
    r"|to be safe|before (?:he|she|they|it)|to (?:throw|keep|fool|confuse|annoy|stop|help|even)"
)
_NATION = "british|french|english|dutch"

REMARKS = Remarks(
    breaks=rf"(?<=\s)(?=(?:{_BECAUSE}|but|sorry|instead of|rather than|as (?:i|he|she|they))\b)"
    r"|(?<=\s)(?<!\bis )(?<!'s )(?<!'m )(?<!'re )(?<!\bam )(?<!\bare )(?<!\bwas )(?<!looks )"
    r"(?<!seems )(?<!\bnot )(?=so\b)"
    r"|(?<=\s)(?=not (?:the )?\w{1,12}\W{0,9}$)",
    flourish=r"\b(obviously|obvs|of course|ofc|definitely|naturally|clearly|for sure|absolutely"
    r"|it is(?=\W*$)|for me(?=\W*$| (thanks|please|pls|x+)\b)|from me"
    r"|will do(?=\W*$)|i choose to|i'?ve decided (to|on)|it'?s(?= \w+ time\b)|real quick"
    r"|this time|this turn|this round|for now|right now|now"
    r"|again|all the way|as always|as usual|as promised|^then|then(?=\W*$)|just|simply"
    r"|hereby|anyway|too(?=\W*$)|yolo|quickly|quick|ta|x{2,9}|put me down for|as (captain|governor)"
    r"|as (?=first mate|cabin boy)|go ahead and|gonna have to|have to"
    r"|lol|lmao|(ha){2,9}|(he){2,9}|baby|time(?=\W*$)|it has to be|has to be|gotta be|gotta"
    r"|(i'?m|i am|we'?re|we are)(?= \w{2,12}ing\b(?! to\b))|(i'?m|i am)(?= (going|moving|rowing"
    r"|heading) to (the|tortuga)\b))\b"
    r"|^\W{0,9}(so|well|right|alright|fine|yes|yeah|yep|sure|oh|ah|aye|ar+|yar+|ugh|and)\b(?=.*\w)",
    polite=r"\b(hi|hello|hey|ahoy|yo ho( ho)?|dear|(good )?(morning|evening|afternoon|night)"
    r"|aye|ar+g*h*|yar+|avast|yes|yeah|yep|sure|ok|okay|alright|all right|right|fine|well|oh|ah"
    r"|please|pls|easy|done|here (we go|goes( nothing)?)|let'?s (go|do (it|this))|fingers crossed"
    r"|wish me luck|good luck|yolo|why not|no (hard feelings|brainer|regrets|question|doubt)"
    r"|nothing personal|(for|about) the (delay|wait|late reply|slow reply)|i'?m late|regards|best"
    r"|for (king and country|the (king|queen|crown|crew|win)|glory)|vive la \w+|rule britannia"
    r"|god save the \w+|(mu|mw|bw)a(ha)+|woo+(hoo)?|(ka)?boom|final answer|x+|hiya|yay|phew"
    r"|ugh+|oof|g'?night|nite|gn|gm|ttyl|brb|on the (train|bus|go|road)|in a (meeting|rush)"
    r"|go on then|bang( bang)?|have a \w+ (day|weekend))\b",
    polite_to=r"\b(((i'?m|so) )?sorry( not sorry)?|soz|sry|apologies|forgive me|thanks|thank you"
    r"|thx|cheers|bye( bye)?|goodbye|farewell|nothing personal|no hard feelings|enjoy)\b",
    company=r"\b(all|everyone|everybody|guys|folks|team|crew|lads|mates?|matey|me hearties|friends?"
    r"|buddy|pal|hun|love|dude|man|first mate|cabin boy|governor"
    r"|captain|cap'?n|cap|sir|there)\b",
    reason=rf"^\W*({_BECAUSE}|as (i|he|she|they)|so)\b",
    resolve=r"\b(i'?ll|i will|i shall|i'?m (going|gonna|\w+ing)|i am \w+ing|i'?d like|i would like"
    r"|i (want|wanna|call|vote|choose|pick|play|attack|shoot|reveal|look|maroon|give|force|move"
    r"|stow|accept|declare|start|abstain)|let me|my (move|vote|\w+ card|torch|cannon|water|skull"
    r"|wheel)|(for|from) me|it is(?=\W*$))\b",
    and_vote=r"\b(?:and|with)\b|[&+]",
    denial=r"n't\b|\b(no|not|never|nope|nah|dont|wont|cant|cannot|shouldnt|wouldnt|neither|nor"
    r"|instead of|rather than|without|except|refuse|avoid|anything but|as if|no ?one|nobody)\b",
    harmless=r"\b((do not|don'?t|can'?t|never) (trust|believe|like (him|her|them))"
    r"|(have|has)(n'?t| not) (seen|looked|been seen)( \w+)?( yet)?|(no ?one|nobody)( has|'s)? (seen"
    r"|looked|knows)( \w+)?( yet)?|no (hard feelings|choice|brainer|regrets|question|doubt|mercy"
    r"|offen[cs]e)|why not|sorry not sorry|can'?t wait|(for|about) the wait|never trusted"
    r"|(let'?s )?see what( happens)?|don'?t (hate|tell) \w+)\b",
    hedge=r"\b(maybe|perhaps|probably|possibly|prob|i (guess|think|suppose|reckon|wonder)|might|may"
    r"|could|should|would(?! like)|not sure|unsure|dunno|idk|hm+|um+|tempted|thinking|leaning"
    r"|thoughts|to think|i'd(?! like)|considering|or"
    r"|either|but|though|however|otherwise|wish(?! me))\b",
    condition=r"\b(if|unless|when|whenever|once|in case|provided|as long as|assuming|depending"
    r"|pending|as soon as|depends|until|suppose)\b",
    later=r"\b(later|next (turn|time|round|go|game|week)|tomorrow|tonight|on my (next )?turn|after"
    r"|afterwards|eventually|soon|yet|some ?day|one day|in a (bit|minute|while)|hold (on|off)"
    r"|a (sec|second|minute|moment)(?=\W*$| to)|in the (morning|evening)"
    r"|\d ?(min(ute)?s?|hours?|hrs?|secs?|days?|[ap]m)"
    r"|queue|(?<!as )always|from now on)\b",
    correction=r"\b(no,? wait|wait,? no|wait|actually|scratch that|never ?mind|nvm|i meant?"
    r"|make (that|it)(?= \w)|on second thoughts?|changed? my mind|correction|oops|(just )?kidding"
    r"|joking|jk|psych|ignore (that|this)|cancel( that)?|undo|forget (it|that)|yeah,? right)\b"
    r"|(?<=[.,…] )no(?=, ?\w)",
    listener=r"\b(you|your|you're|u|ya|trust me|i promise|go on|do it|come on|dare"
    r"|anyone|anybody|that's what|we (need|lack) (more|one|some|them|those))\b|@",
    advice=r"\b((you|u|he|she|they|someone|somebody|everyone|everybody|y'?all)( all| guys| really)?"
    r" (should|must|need|needs|have to|has to|ought|better|could|please|vote|play|attack)"
    r"|(?<!\bi )(?<!\bwe )(should|needs to|ought to) (attack|mutiny|vote|play|maroon|move|call)"
    r"|(vote|play) \w+ (people|guys|everyone|folks)"
    r"|(somebody|someone) (look|flip|reveal|call|move|shift)"
    r"|(can|could|would|will|why don'?t) (he|she|they|someone|somebody)|if i were|i (suggest|advise"
    r"|recommend)|(want|need|told|tell|ask) (you|him|her|them) to|your (turn|move|call))\b",
    report=r"\b(said|says|wrote|told|was|were|did|played|voted|called|stowed|revealed|looked|shot"
    r"|saw|lied|(mutiny|attack|brawl) (is|of)|(is|are) (winning|losing)|we need an?(?= [ct])"
    r"|failed|last (turn|time|round)|example|bad idea|terrible|stupid|silly|mistake|too risky"
    r"|nice|great|good (move|call|one)|what an?|how dare|seriously|really)\b",
    claim=rf"\b(i'?m|i am|is|are|'s|'re)( \w+)? ({_NATION})\b",
    question=r"^\W*(so |and |but |wait,? )?(what|what's|whats|which|who|who's|whose|why|where"
    r"|how(?! about)|does|did|is|are|do (i|we|you)|explain|remind me|tell me)\b(?! about| not)",
    gratitude=r"\b(thanks|thank you|thx|cheers|good luck|well done|nice one|hi|hello|hey)\b",
    cheer=rf"^(go|come on|up the)( team)? ({_NATION}|france|britain|england|brits|uk)\W*$",
    the_other=r"\bthe other( one)?\b",
    in_favour=r"\b(vote (yes|aye|for)|in favou?r|support|succeed|i'?m in|count me in|help|yes to"
    r"|(down with|out with|against|off with) the captain|i'?m for)\b|^\W*(yes|aye|yeah?|yep)\W*$",
    against=r"\b(vote (no|nay)|against(?! the captain)|oppose|sabotage|fail|block|no to|loyal"
    r"|no (mutiny|attack)|(with|keep|support|back|for|by|save) (the|my|our) captain)\b"
    r"|^\W*(no|nay|nope)\W*$",
)
