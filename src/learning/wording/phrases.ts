// Ways to say each clause. `a|b` are alternatives, `(a|b)` alternatives within one, and `{x}` a label or a value.

export const VISIT =
  '(open|go to|visit|show|show me|take me to|navigate to|view|bring up|head to|pull up|switch to|jump to|browse to|get me to|load|display|look at|see|find and open|head over to|read) ({name}|{name}|the {name} {noun}|the {name} {noun}|the {noun} (called |named |titled |for |about |){name})|(click|click on|follow|hit|use|tap|select|choose) ({name}|the {name} {link}|the {link} (called |named |to |labelled |that says |){name})|(I want|I need|I would like|I’d like) (to see |to open |)the {name} {noun}|{name} {noun}(| please)';
export const PLACE = '(on|in|under|from) the {name} {noun}|(under|in|on) {name}';
export const WHERE =
  ' (in|from) the (sidebar|menu|navigation|list|header|top bar|contents)| (at the top|on this site|here|on this page)';

export const MENU =
  '(open|click|expand) (the {menu} menu|{menu})(,| and|, then| and then) (choose|click|pick|select|open|go to) {item}|(go to|open|click) {menu} (>|→|->|then) {item}|(choose|pick|open|select|click) {item} (from|in|under) the {menu} (menu|dropdown)|(in|from) the {menu} menu(,|) (choose|pick|open|click) {item}';

export const PRESS =
  '(click|click|click on|press|press|hit|tap|push|use|choose) ({label}|{label}|the {label} button|the button (labelled|called|named|that says) {label})';

export const SEARCH =
  '(search for|search for|search|look up|look for|find|do a search for|run a search for|search on|query) {query}|search (the site|this site|the docs|the wiki|here|the catalog|the list|the shop|everything|the {things}|{things}) for {query}|use (the search|the search box|the {box} box|the search bar) (to find|to look up|for) {query}|(in|using|with) (the search box|{box}|the {box} (box|field))(,|) (search for|type|enter|look up) {query}|(type|enter|put) {query} (in|into) (the search box|the search field|search|the {box} box|{box})(| and press Enter|, hit enter| and search|, submit)|search (for |){query} (in|with|using) (the {box} box|{box}|the search bar)|find {things} (about|matching|mentioning|with|containing) {query}|search: {query}';
export const SEARCH_TYPED =
  '(type|enter|put|write) {query} (in|into) (the search box|the search field|the {box} (box|field)|{box})|search for {query}';
export const RESULT =
  '(open|open|click|click on|go to|follow|view|pick|choose|select|show me|visit|take|read|bring up|go into) the {nth} (result|result|result|hit|match|one|link|search result|item|entry|page|page found|thing that comes up|one listed|result in the list|match you get)|(open|click) {nth} (result|hit|match)';
export const FIRST_RESULT =
  '(open|click|go to) (whatever|what) (comes|comes up|is listed) first|open result (1|number one)';
export const RESULT_OF =
  '(open|click|go to|show me|take me to) the {nth} (result|hit|match|search result) (for|of a search for|when you search for|after searching) {query}';
export const NAMED_RESULT =
  '(open|click|pick|choose|go to) ({name}|the result (called|named) {name}|{name} (from|in) the results)';

export const TYPE =
  '(type|enter|put|write|input|add|insert) {value} (in|into|in|as) ({label}|the {label} (field|box))|(set|change|update) ({label}|the {label}|the {label} field|my {label}) to {value}|(fill|fill in|fill out) ({label}|the {label} field) with {value}|(use|enter|give|with) {value} (as|for) (the |){label}|(in|for|under) {label}(,|) (type|enter|put|write) {value}|(make|leave) the {label} {value}|{label} (should be|is|must say) {value}';
export const SELECT =
  '(select|choose|pick) {value} (in|from|for|as|under) ({label}|the {label} (dropdown|list|menu))|(set|change|switch) (the |){label} to {value}';
export const RADIO =
  '(select|choose|pick|tick) {value}(| for {label}| under {label})|set {label} to {value}|(select|choose) the {value} option';
const BOX =
  '({label}|{label}|{label}|the {label} (box|checkbox|option|setting)|the (box|checkbox|option) (for |next to |labelled |){label})';
export const CHECK = `(tick|tick|check|check|enable|turn on|switch on|select|activate|mark) ${BOX}|(turn|switch) {label} on|make sure {label} is (ticked|checked|on|enabled)|put a (tick|check) (in|next to) {label}`;
export const UNCHECK = `(untick|untick|uncheck|uncheck|disable|turn off|switch off|deselect|clear) ${BOX}|(turn|switch) {label} off|make sure {label} is (unticked|unchecked|off|not checked)|(remove|take) the (tick|check) (from|off) {label}`;

/** For a list of labels and values after one verb. */
export const FORM_LEAD =
  'fill in|fill out the form with|fill in the form:|enter|set|complete the form with|use|fill the form in with|put in';
export const PAIR =
  '{label} {value}|{label}: {value}|{label} = {value}|{label} as {value}|{value} (as|for|in) {label}|{label} (to|with|set to) {value}|the {label} {value}';
export const SEND_LEAD =
  '(submit|send|send off|save) (the form|it|this) with|(create|add|make|register|file|post) (a|a new) {thing} with|(create|add) a {thing}:|sign up with';
export const SEND =
  'save|save|submit|submit|send it|send|save it|submit it|submit the form|send the form|save (the |my |)(changes|settings)|confirm|apply (it|the change)|save that|send it off|post it';
export const SEND_WITH =
  '(save|submit|send it|finish|confirm|save it|submit the form) (with|using|via|by clicking|by pressing) ({label}|the {label} button)';
export const HOLD_BACK =
  'but (don’t|do not|dont) (submit|save|send) (it|yet|the form)|without (saving|submitting|sending it)|and leave it unsent';

export const ROW =
  '(click|click|press|hit|tap|click on|use|choose) ({label}|{label}|the {label} (button|link)) ((in|on) the (row|line|entry|card) (for|of|with|named|that says) {row}|(in|on) the {row} (row|line|entry)|(next to|beside|for|on|by) {row}|(for|on|next to) the {thing} {row}|(for|on) the {row} {thing}|(in|on) {row}’s row)|((in|on) the (row|line) (for|of|with) {row}|(in|on) the {row} row|(for|next to|beside) {row})(,|) (click|press|hit) ({label}|the {label} button)|(find|look for|locate) (the row for |the {thing} |){row} and (click|press|hit) ({label}|its {label} button)|(click|press) {row}’s {label} button|{row}(:| row:| -) (click |press |){label}';
export const ROW_VERB = '{label} ({row}|{row}|the {thing} {row}|the {row} {thing}|the {thing} (called|named) {row})';
export const TICK_ROWS = '(tick|check|select|mark) (the (box|checkbox) (for|next to|beside) |the row for ||){rows}';
export const CONFIRM = 'confirm|confirm it|say yes|accept the (prompt|dialog|warning)|confirm when asked|OK the dialog';
export const CONFIRM_WITH = 'confirm with {label}|(click|press|answer) {label}(| to confirm| in the dialog)';
export const DECLINE = 'cancel the (dialog|prompt)|say no|dismiss the (dialog|confirmation)';
export const QUESTION =
  '(what is|what’s|tell me|find|give me|look up|I need) the {attribute} (of|for) {subject}(?|)|what {attribute} does {subject} have?|{subject}: which {attribute}?';

export const JOINS =
  ' and | and | and |, then |, then | and then |, | then |. Then |; |, and |. |. After that, |, next ';
export const OPENINGS = 'please |can you |could you |I want to |I need you to |now |just |go ahead and |help me |ok, ';

/** Goals that need writing, judgement or many pages, which the built-in planner must decline rather than fumble. */
export const BEYOND =
  '(write|compose|draft) (a|a short|a polite|a friendly) (reply|review|poem|cover letter|post|complaint|summary) (about|for|on) {name}|(translate|rewrite|proofread|explain|critique) (this page|the article|this text|{name})(| in German| in plain words| for me)|(plan|organise|arrange) (a trip to|a party for|my week around) {name}|(which|what) {thing} (should I choose|would you recommend|is best for me)(?|)|(research|investigate) {name} and (write a report|tell me what you think)|(clean up|tidy|sort out) (my|all the) {things} (sensibly|as you see fit|for me)|(decide|work out) whether {name} is (worth it|trustworthy|a good idea)';
