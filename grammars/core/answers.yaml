# Read by dialogue/loose_answers.py. `said` must span the line, less its commas and stops.
language: en

loose_answers:
  - to: &yes_or_no ["yes", yes_make, anyone_else_answer]
    said: "(?:(?:um|uh|oh|well|right|okay|ok|fine|all ?right) )*(?:(?:yes|yeah|yep|yup|yea|aye|sure|okay|ok|fine|all ?right|\
      of course|obviously|definitely|absolutely|exactly|correct|why not|go on|go ahead|go for it|do it|do that|let's do (?:it|that)|\
      please(?: do)?|sounds good|that's (?:right|the one|what (?:i|we) (?:said|meant))|uh huh|i guess(?: so)?|i suppose(?: so)?|\
      might as well)(?: (?:then|thanks|mate|that|now))?(?: |$))+"
    means: "yes"
  - to: *yes_or_no
    said: "(?:(?:um|uh|oh|well|actually|wait) )*(?:(?:no|nope|nah|no way|not (?:that|yet|now|really|quite)|don't|let's not|\
      better not|that's not (?:it|right|what (?:i|we) (?:said|meant)))(?: (?:thanks|thank you|wait|mate|sorry))?(?: |$))+"
    means: "no"
