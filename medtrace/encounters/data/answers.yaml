# How people answer a question that asks for yes or no. Model-written. The longest phrase wins.

# At the start of an answer, after any `openers`.
openers: [well, oh, um, umm, uh, er, erm, hmm, hm, actually, honestly, doctor, doc, sorry, so, i mean, to be honest, come to think of it,
  now that you mention it, since you ask, i would say, i'd say, wait, most likely, most certainly, sir, madam]
present: ["yes", "y", yeah, yep, yup, yea, aye, sure, correct, right, that's right, indeed, definitely, absolutely, certainly, of course,
  i do, i have, i am, i did, i was, it is, it does, he does, she does, he has, she has, they do, i think so, i believe so, i guess so,
  probably, a little, a bit, a little bit, a lot, slightly, somewhat, kind of, sort of, sometimes, occasionally, often, always, usually, mostly,
  most days, most nights, most of the time, constantly, all the time, now and then, on and off, off and on, once, twice, once or twice, unfortunately, afraid so, i'm afraid so, uh-huh,
  是, 是的, 有, 有的, 对]
absent: ["no", "n", nope, nah, never, none, nothing, negative, not really, not at all, not yet, not lately, not recently, not particularly,
  not exactly, not since, definitely not, absolutely not, certainly not, of course not, probably not, i don't, i do not, i haven't,
  i have not, i have never, i've never, i'm not, i am not, i didn't, i did not, it isn't, it doesn't, he doesn't, she doesn't, he hasn't,
  she hasn't, i don't think so, i do not think so, i don't believe so, not that i know of, not that i have noticed, not much,
  not, not now, not ever, never had that, never had one, i don't have that, i don't have one, i don't have any, i haven't had that,
  i haven't had one, i haven't had any, i've never had that, not that i've noticed,
  not that i'm aware of, not that i am aware of, not that i recall, not that i can recall, not that i remember, i haven't noticed,
  i haven't noticed any, i haven't noticed that, nothing else, nothing comes to mind, that's all, that is all,
  only what i have told you, uh-uh, 不, 不是, 没有, 无]
historical: [i used to, used to, not any more, not anymore, no longer, years ago, a long time ago, as a child, when i was a child,
  in the past]
# These mean yes when more words follow, as in "only when I climb stairs".
qualified: [only when, only if, only at, only after, only on, only in, just when, just a little, just a bit, mostly when, mainly when,
  especially, every, since, for about, for the last, for the past, when i, at night, in the morning]

# From these to the end of the clause, nothing is said of the patient; but not before one of `unknown_but`.
unknown: [don't know, dont know, do not know, dunno, idk, no idea, not sure, unsure, not certain, can't remember, cannot remember,
  don't remember, do not remember, can't recall, don't recall, can't say, cannot say, hard to say, can't tell, rather not, prefer not,
  don't understand, do not understand, what do you mean, not available, unavailable, not done, not performed, n/a, 不知道, 不清楚]
unknown_but: [why, what to do, how, things, names, anything, words, faces, where i]
# As the whole answer, likewise.
evasive: [maybe, perhaps, possibly, skip, pass, unknown, "yes and no", 可能]
# An illness that is named after one of these is a guess.
guesses: [i think i have, i think i've got, i think it's, i think it is, i'm sure it's, i am sure it is, i read, i looked it up, online,
  could it be, is it, my friend, a friend]
# And anything that is named after one of these.
hedges: [maybe, perhaps, possibly, might be, might have, could be, may be]
# These take back what was said earlier.
corrections: [actually, i meant, i was wrong, take that back, correction, my mistake, on second thought, on second thoughts,
  come to think of it, i misspoke, scratch that]
# These point back at the last question, and are followed by yes or no.
amendments: [i meant, i meant to say, i should have said, change my last answer to, my last answer should be, my last answer should have been,
  about your last question, to your last question, to the last question, about the last question, to the previous question]
# As the whole result of an examination or a test.
normal: [normal readings, normal, all normal, unremarkable, negative, nothing abnormal, no abnormality, no abnormalities, nad, wnl,
  within normal limits, fine, clear, no abnormal findings, 正常, 未见异常, 未见明显异常, 无异常]
# These set the doctor a task, and say nothing of the patient.
tasks: [assess, diagnose, evaluate, determine, perform, identify, manage, formulate, recommend]
# As the whole result of a test.
abnormal: [positive, pos, raised, elevated, high, abnormal]
