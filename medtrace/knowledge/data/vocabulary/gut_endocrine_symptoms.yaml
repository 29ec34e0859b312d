# Model-written; not reviewed by a clinician.
ruq_pain:
  name: Right upper quadrant pain
  kind: symptom
  background: 0.02
  parent: abdominal_pain
  synonyms: [RUQ pain, right upper abdominal pain, right hypochondrial pain, right hypochondrium pain,
    right subcostal pain, right upper quadrant discomfort, pain under right ribs, RUQ discomfort, RUQ abdominal pain]

luq_pain:
  name: Left upper quadrant pain
  kind: symptom
  background: 0.006
  parent: abdominal_pain
  synonyms: [LUQ pain, left upper abdominal pain, left hypochondrium pain, left upper quadrant discomfort]

rlq_pain:
  name: Right lower quadrant pain
  kind: symptom
  background: 0.015
  parent: abdominal_pain
  synonyms: [right iliac fossa pain, RLQ pain, RIF pain, right lower abdominal pain, right lower quadrant discomfort]

llq_pain:
  name: Left lower quadrant pain
  kind: symptom
  background: 0.01
  parent: abdominal_pain
  synonyms: [left iliac fossa pain, LLQ pain, LIF pain, left lower abdominal pain, left lower quadrant discomfort]

periumbilical_pain:
  name: Periumbilical pain
  kind: symptom
  background: 0.008
  parent: abdominal_pain
  synonyms: [pain around umbilicus, pain around navel, pain around belly button, central abdominal pain,
    mid abdominal pain, umbilical pain]

lower_abdominal_pain:
  name: Lower abdominal pain
  kind: symptom
  background: 0.035
  parent: abdominal_pain
  synonyms: [hypogastric pain, lower abdominal discomfort, lower abdominal cramps, lower stomach pain, lower abd pain]

diffuse_abdominal_pain:
  name: Diffuse abdominal pain
  kind: symptom
  background: 0.022
  parent: abdominal_pain
  synonyms: [generalised abdominal pain, pain throughout abdomen, pain all over abdomen,
    poorly localised abdominal pain]

colicky_pain:
  name: Crampy or colicky pain
  kind: symptom
  background: 0.03
  parent: abdominal_pain
  synonyms: [abdominal cramps, crampy abdominal pain, cramping abdominal pain, stomach cramps, abdominal colic,
    pain comes in waves, colicky pain, griping pain]

severe_abdominal_pain:
  name: Severe abdominal pain
  kind: symptom
  background: 0.025
  parent: abdominal_pain
  synonyms: [excruciating abdominal pain, intense abdominal pain, acute abdomen, agonising abdominal pain,
    unbearable abdominal pain, terrible stomach pain, doubled over abdominal pain]

migrating_pain:
  name: Pain migrating to right lower quadrant
  kind: symptom
  background: 0.003
  parent: abdominal_pain
  synonyms: [pain moved right lower, pain shifted right lower, pain migrated right iliac fossa,
    now localised right lower, periumbilical pain migrated, periumbilical pain moved, pain migrated RLQ, pain moved RLQ,
    now localised RLQ, pain initially periumbilical]

pain_out_of_proportion:
  name: Pain out of proportion
  kind: symptom
  background: 0.002
  synonyms: [pain disproportionate to examination, disproportionate pain, pain disproportionate to findings,
    tenderness out of proportion, pain far beyond how it looks, pain much worse than it looks, pain out of keeping]

postprandial_pain:
  name: Pain after meals
  kind: symptom
  background: 0.016
  parent: worse_after_meals
  synonyms: [pain after eating, pain worse with food, pain worse with eating, discomfort after eating,
    abdominal pain after meals]

fatty_food_trigger:
  name: Symptoms after fatty food
  kind: symptom
  background: 0.005
  parent: worse_after_meals
  synonyms: [after fatty meal, fatty food intolerance, after fried food, after greasy food, worse with fatty food,
    pain after fast food, pain after pizza, triggered by fatty food, worse with greasy food, worse with fried food]

pain_relieved_by_food:
  name: Pain that eases on eating
  kind: symptom
  background: 0.004
  synonyms: [better after meals, improves with meals, hunger pain, pain on empty stomach, pain between meals, pain
    relieved by food, pain relieved by eating, pain improves with food]

pain_relieved_by_defecation:
  name: Pain relieved by defecation
  kind: symptom
  background: 0.005
  synonyms: [relieved by bowel movement, improves after bowel movement, improves with defecation,
    better after passing stool, relieved by passing stool, resolves after defecation, better after opening bowels,
    better after pooping]

food_fear:
  name: Fear of eating
  kind: symptom
  background: 0.001
  synonyms: [afraid to eat, sitophobia, avoids eating because of pain, scared to eat]

radiation_to_scapula:
  name: Scapular pain or radiation
  kind: symptom
  background: 0.004
  synonyms: [right scapular pain, radiates to shoulder blade, infrascapular pain, Boas sign, subscapular pain,
    pain radiating to scapula, shoulder blade pain]

shoulder_tip_pain:
  name: Shoulder tip pain
  kind: symptom
  background: 0.002
  synonyms: [Kehr sign, referred shoulder pain, pain at tip of shoulder, aching at shoulder tip]

bloating:
  name: Bloating
  kind: symptom
  background: 0.03
  hpo: HP:0003270
  synonyms: [abdominal fullness, gassy, abdominal bloat]

flatulence:
  name: Flatulence
  kind: symptom
  background: 0.01
  hpo: HP:0033589
  synonyms: [excessive gas, excess flatus, increased flatus, passing a lot of gas, foul smelling flatus,
    passing lots of wind, farting, excess wind]

early_satiety:
  name: Early satiety
  kind: symptom
  background: 0.009
  hpo: HP:0033842
  synonyms: [feels full quickly, full after few bites, postprandial fullness, full after small meals, gets full easily,
    fullness after eating, fills up quickly, cannot finish meals, full after small amount]

bilious_vomiting:
  name: Bilious vomiting
  kind: symptom
  background: 0.005
  parent: vomiting
  synonyms: [bilious emesis, green vomit, bile stained vomit, greenish vomitus, vomiting bile, green emesis,
    bilious aspirate, bile stained emesis, throwing up green, throwing up bile, vomit dark green, vomiting green,
    sick is green, vomit grass green]
  denials: [nonbilious, non bilious, NBNB]

nonbilious_vomiting:
  name: Nonbilious vomiting
  kind: symptom
  background: 0.01
  parent: vomiting
  synonyms: [nonbilious emesis, non bilious vomiting, non bilious emesis, nonbilious vomitus, milky vomit,
    vomits curdled milk, NBNB emesis, NBNB vomiting]

projectile_vomiting:
  name: Projectile vomiting
  kind: symptom
  background: 0.002
  hpo: HP:0002587
  parent: vomiting
  synonyms: [projectile emesis, vomit shoots across]
  denials: [nonprojectile]

postprandial_vomiting:
  name: Vomiting after meals
  kind: symptom
  background: 0.006
  parent: vomiting
  synonyms: [vomiting after feeds, vomiting after eating, postprandial emesis, postprandial vomiting,
    spits up after feeding, emesis after feeding, throws up after eating, vomits after nursing]

hungry_after_vomiting:
  name: Hungry after vomiting
  kind: symptom
  background: 0.0004
  synonyms: [hungry vomiter, eager to feed again, wants to feed after vomiting, eager feed after vomiting,
    hungry after emesis]

undigested_food_regurgitation:
  name: Regurgitation of food
  kind: symptom
  background: 0.002
  synonyms: [food comes back up, food on pillow, regurgitates undigested food, vomits undigested food,
    brings up undigested food, regurgitates partially digested food, vomits partially digested food]

cyclical_vomiting:
  name: Recurrent bouts of vomiting
  kind: symptom
  background: 0.003
  parent: vomiting
  synonyms: [recurrent episodes of vomiting, stereotyped vomiting episodes, cyclical vomiting]

well_between_episodes:
  name: Well between episodes
  kind: symptom
  background: 0.006
  synonyms: [asymptomatic between episodes, symptom free intervals, normal between episodes,
    symptom free between attacks, fine between attacks, well between attacks, baseline between episodes]

solid_dysphagia:
  name: Dysphagia to solids
  kind: symptom
  background: 0.004
  parent: dysphagia
  synonyms: [difficulty swallowing solids, difficulty swallowing meat, solid food dysphagia,
    trouble swallowing solid food, meat gets stuck, bread gets stuck, solids get stuck, solid food sticks]

liquid_dysphagia:
  name: Dysphagia to liquids
  kind: symptom
  background: 0.003
  parent: dysphagia
  synonyms: [difficulty swallowing liquids, difficulty swallowing water, swallowing both solids liquids,
    difficulty swallowing fluids, liquids get stuck]

progressive_dysphagia:
  name: Progressive dysphagia
  kind: symptom
  background: 0.003
  parent: dysphagia
  synonyms: [worsening dysphagia, progressive difficulty swallowing, increasing difficulty swallowing,
    worsening difficulty swallowing, solids progressed to liquids, solids then liquids, solids now liquids]

intermittent_dysphagia:
  name: Intermittent dysphagia
  kind: symptom
  background: 0.002
  parent: dysphagia
  synonyms: [episodic dysphagia, intermittent difficulty swallowing, occasional difficulty swallowing,
    food occasionally sticks]

food_impaction:
  name: Food impaction
  kind: symptom
  background: 0.001
  parent: dysphagia
  synonyms: [food bolus obstruction, impacted food bolus, steak stuck, food lodged in oesophagus]

neck_gurgling:
  name: Gurgling in the neck
  kind: symptom
  background: 0.0003
  synonyms: [gurgling in throat, gurgling on swallowing, Boyce sign]

swallowed_object:
  name: Swallowed object
  kind: symptom
  background: 0.001
  synonyms: [swallowed coin, foreign body ingestion, swallowed bone, swallowed toy, swallowed foreign body,
    swallowed fishbone]

watery_diarrhoea:
  name: Watery or non-bloody diarrhoea
  kind: symptom
  background: 0.022
  parent: diarrhoea
  synonyms: [watery stools, watery bowel movements, liquid stools, secretory diarrhoea, watery poop, watery motions,
    watery diarrhoea, nonbloody diarrhoea, non bloody diarrhoea]

profuse_diarrhoea:
  name: Profuse diarrhoea
  kind: symptom
  background: 0.005
  parent: diarrhoea
  synonyms: [voluminous diarrhoea, large volume diarrhoea, copious diarrhoea, explosive diarrhoea, voluminous stools,
    high volume diarrhoea, profuse watery stools, massive diarrhoea]

bloody_diarrhoea:
  name: Bloody diarrhoea
  kind: symptom
  background: 0.008
  hpo: HP:0025085
  parent: diarrhoea
  synonyms: [dysentery, blood tinged diarrhoea, bloody loose stools, blood streaked diarrhoea, diarrhoea became bloody]
  denials: [nonbloody stools, non bloody stools]

chronic_diarrhoea:
  name: Chronic or recurrent diarrhoea
  kind: symptom
  background: 0.012
  hpo: HP:0002028
  parent: diarrhoea
  synonyms: [persistent diarrhoea, diarrhoea for months, month history of diarrhoea, recurrent diarrhoea,
    intermittent diarrhoea, longstanding diarrhoea, chronic diarrhoea, chronic loose stools, diarrhoea for years,
    loose stools for months]

nocturnal_diarrhoea:
  name: Diarrhoea at night or when fasting
  kind: symptom
  background: 0.002
  parent: diarrhoea
  synonyms: [diarrhoea at night, wakes to defecate, nocturnal bowel movements, diarrhoea persists with fasting,
    nocturnal diarrhoea, diarrhoea wakes from sleep, nocturnal stools]

rice_water_stool:
  name: Rice water stool
  kind: symptom
  background: 0.0003
  parent: watery_diarrhoea
  synonyms: [rice water diarrhoea, watery stool mucus flecks]

steatorrhoea:
  name: Steatorrhoea
  kind: symptom
  background: 0.005
  hpo: HP:0002570
  synonyms: [greasy stools, fatty stools, oily stools, floating stools, bulky stools, greasy diarrhoea, fatty diarrhoea,
    frothy stools, stools float, stools difficult to flush, stools hard to flush, oil droplets toilet]

foul_stool:
  name: Foul-smelling stool
  kind: symptom
  background: 0.005
  synonyms: [malodorous stool, foul smelling diarrhoea, offensive stools, smelly stools, foul smelling bowel movements,
    malodorous diarrhoea]

mucus_in_stool:
  name: Mucus in stool
  kind: symptom
  background: 0.005
  hpo: HP:6000686
  synonyms: [mucoid stools, mucoid diarrhoea, passing mucus per rectum, diarrhoea with mucus, slimy stools,
    mucous stools, mucus in bowel movements, rectal mucus, mucus in poop]

pale_stool:
  name: Pale stools
  kind: symptom
  background: 0.004
  synonyms: [clay coloured stools, acholic stools, light coloured stools, white stools, grey stools,
    putty coloured stool, chalky stools, pale poop, clay like stools, pale bowel movements]
  denials: [normal stool colour]

dark_urine:
  name: Dark urine
  kind: symptom
  background: 0.014
  hpo: HP:0040319
  synonyms: [darkening of urine, dark yellow urine, urine getting darker]

melaena:
  name: Melaena
  kind: symptom
  background: 0.008
  hpo: HP:0002249
  parent: gastrointestinal_bleeding
  synonyms: [black stools, tarry stools, dark stools, melanotic stool, black bowel movements, black poop,
    tar like stools, melenic stool, black motions, poo like tar, black poo]

rectal_bleeding:
  name: Rectal bleeding
  kind: symptom
  background: 0.02
  hpo: HP:0002573
  parent: gastrointestinal_bleeding
  synonyms: [haematochezia, bloody stools, blood in the stool, blood per rectum, maroon stools, bloody bowel movements,
    blood streaked stool, blood in diaper, blood tinged stool, bleeding per rectum, blood glove rectal, PR bleeding,
    blood in poop, bleeding from bottom, bleeding from anus, bleeding back passage]
  abbreviations: [BRBPR]
  denials: [non bloody stools, nonbloody stools, non bloody bowel movements]

painless_rectal_bleeding:
  name: Painless rectal bleeding
  kind: symptom
  background: 0.003
  parent: rectal_bleeding
  synonyms: [painless haematochezia, painless bloody stools, painless lower gastrointestinal bleeding,
    painless blood per rectum, painless blood in stool]

blood_on_wiping:
  name: Blood on toilet paper or stool surface
  kind: symptom
  background: 0.003
  parent: rectal_bleeding
  synonyms: [blood on wiping, blood on toilet tissue, blood in toilet bowl, blood coating stool,
    blood on surface of stool, blood on toilet paper]

currant_jelly_stool:
  name: Currant jelly stool
  kind: symptom
  background: 0.0004
  parent: rectal_bleeding
  synonyms: [redcurrant jelly, jelly like stool, dark red mucoid stool, red jam nappy, red jelly nappy,
    red jelly diaper, jelly like blood]

tenesmus:
  name: Tenesmus or rectal urgency
  kind: symptom
  background: 0.005
  hpo: HP:0012702
  synonyms: [incomplete evacuation, rectal urgency, faecal urgency, rectal fullness, tenesmus,
    constant urge to defecate, frequent urge to defecate, incomplete bowel emptying, bowel urgency]
  unless_after: [vesical, bladder]

altered_bowel_habit:
  name: Change in bowel habit
  kind: symptom
  background: 0.006
  synonyms: [altered bowel habit, irregular bowel movements, change in bowel movements, change in stool pattern]
  denials: [normal bowel habit, regular bowel movements, bowel habits unchanged, normal bowel movements]

alternating_bowel_habit:
  name: Alternating diarrhoea and constipation
  kind: symptom
  background: 0.004
  parent: altered_bowel_habit
  synonyms: [alternating bowel habit, constipation alternates with loose stools]

narrow_stools:
  name: Narrow stools
  kind: symptom
  background: 0.0015
  parent: altered_bowel_habit
  synonyms: [pencil thin stools, ribbon like stools, decreased stool calibre, thin stools, change in stool calibre,
    pencil like stools]

obstipation:
  name: Not passing stool or gas
  kind: symptom
  background: 0.008
  hpo: HP:0034782
  parent: constipation
  synonyms: [unable to pass gas, not passed flatus, no flatus, not passed gas, absolute constipation, no bowel movement,
    not had a bowel movement, inability to pass flatus, not passed stool, obstipation, obstipated, bowels not opened,
    can't pass gas, not passing wind]
  denials: [passing flatus]

faecal_incontinence:
  name: Faecal incontinence
  kind: symptom
  background: 0.005
  hpo: HP:0002607
  synonyms: [stool incontinence, bowel incontinence, encopresis, leakage of stool, overflow diarrhoea, faecal soiling,
    soils underwear, stool accidents]
  denials: [continent of stool]

stool_withholding:
  name: Stool withholding
  kind: symptom
  background: 0.0006
  synonyms: [retentive posturing, avoids defecation, afraid to defecate, holds in stool, refuses to poop]

delayed_meconium:
  name: Delayed passage of meconium
  kind: symptom
  background: 0.0007
  hpo: HP:6000224
  synonyms: [failure to pass meconium, not passed meconium, not yet passed stool, no passage of meconium,
    no stool since birth]

anal_pain:
  name: Anal pain
  kind: symptom
  background: 0.005
  hpo: HP:0500005
  synonyms: [rectal pain, perianal pain, anorectal pain, proctalgia, anal discomfort, pain around anus, sore anus,
    pain back passage]

painful_defecation:
  name: Painful defecation
  kind: symptom
  background: 0.004
  hpo: HP:6000222
  synonyms: [dyschezia, pain on passing stool, like passing glass, painful bowel movements, hurts to poop]

anal_itching:
  name: Anal itching
  kind: symptom
  background: 0.003
  parent: itching
  synonyms: [pruritus ani, perianal itching, itchy bottom, itching around anus]

perianal_discharge:
  name: Perianal discharge
  kind: symptom
  background: 0.001
  synonyms: [perianal drainage, anal discharge, rectal discharge, drainage near anus, pus near anus]

dairy_trigger:
  name: Symptoms after dairy
  kind: symptom
  background: 0.002
  synonyms: [after drinking milk, after ice cream, after dairy products, worse with milk, worse with dairy,
    after eating cheese, milk intolerance, triggered by dairy, dairy intolerance, improves avoiding dairy]

gluten_trigger:
  name: Symptoms with gluten
  kind: symptom
  background: 0.001
  synonyms: [after eating wheat, after eating bread, gluten intolerance, after eating pasta, improves gluten free diet,
    worse with gluten, after introducing cereals, triggered by gluten]

legs_drawn_up:
  name: Drawing up the legs
  kind: symptom
  background: 0.001
  synonyms: [draws knees to chest, pulls legs up, draws up knees, draws legs to abdomen, pulls knees to chest,
    pulls knees to abdomen, draws knees to abdomen, pulling knees up]

paroxysmal_crying:
  name: Paroxysmal crying
  kind: symptom
  background: 0.002
  synonyms: [crying spells in evening, screaming episodes, episodes inconsolable crying, bouts of screaming,
    intermittent inconsolable crying]

groin_pain:
  name: Groin pain
  kind: symptom
  background: 0.008
  hpo: HP:0031520
  synonyms: [inguinal pain, groin discomfort, dragging sensation in groin, inguinal discomfort]

polydipsia:
  name: Polydipsia
  kind: symptom
  background: 0.014
  hpo: HP:0001959
  synonyms: [increased thirst, excessive thirst, thirsty, drinking a lot of water, constant thirst,
    drinking large amounts of water, drinking more water than usual, unquenchable thirst, drinking excessive water]

polyuria:
  name: Polyuria
  kind: symptom
  background: 0.016
  hpo: HP:0000103
  synonyms: [increased urination, excessive urination, large volumes of urine, increased urine output, urinating a lot,
    large amounts of urine, urinating more than usual, peeing a lot, copious urine, passing lots of urine]

increased_appetite:
  name: Increased appetite
  kind: symptom
  background: 0.006
  synonyms: [polyphagia, hyperphagia, excessive hunger, always hungry, eating more than usual, voracious appetite,
    intense hunger, ravenous, constantly hungry]

heat_intolerance:
  name: Heat intolerance
  kind: symptom
  background: 0.005
  hpo: HP:0002046
  synonyms: [feels hot all the time, cannot tolerate heat, sensitivity to heat, intolerant of heat, always feels warm,
    prefers cold weather, can't stand heat, intolerance to warm weather]

cold_intolerance:
  name: Cold intolerance
  kind: symptom
  background: 0.006
  hpo: HP:6000855
  synonyms: [always feels cold, feels cold all the time, sensitivity to cold, intolerant of cold, cannot tolerate cold,
    feeling colder than usual, can't stand cold]

salt_craving:
  name: Salt craving
  kind: symptom
  background: 0.0005
  hpo: HP:0030083
  synonyms: [craves salty food, craving for salt]

paroxysmal_spells:
  name: "Spells of headache, sweating or palpitations"
  kind: symptom
  background: 0.003
  parent: episodic_symptoms
  synonyms: [episodic headaches sweating, episodes of palpitations sweating, episodes headache palpitations,
    episodes headache diaphoresis, adrenergic spells]

episodic_flushing:
  name: Facial or episodic flushing
  kind: symptom
  background: 0.004
  parent: flushing
  synonyms: [flushing attacks, facial flushing, cutaneous flushing, recurrent flushing, face turns red,
    episodic flushing]

fasting_symptoms:
  name: Symptoms when fasting
  kind: symptom
  background: 0.002
  synonyms: [after skipping meals, after missing a meal, after prolonged fast, worse with fasting, triggered by fasting,
    episodes during fasting, shaky before breakfast, episodes before breakfast]

relieved_by_glucose:
  name: Relieved by glucose
  kind: symptom
  background: 0.001
  synonyms: [Whipple triad, resolves after juice, improves after dextrose, resolves with glucose, relieved by snack,
    symptoms resolve after eating, improves with sugar, improves after drinking juice, better after sweets,
    resolves after dextrose]

postprandial_vasomotor:
  name: "Dizziness, sweating or flushing after meals"
  kind: symptom
  background: 0.0008
  synonyms: [palpitations after eating, sweating after meals, lightheaded after eating, flushing after meals,
    postprandial dizziness, dizziness after meals, dizzy after eating]

thyroid_pain:
  name: Anterior or radiating neck pain
  kind: symptom
  background: 0.0012
  synonyms: [thyroid pain, pain in front of neck, neck pain radiating to jaw, neck pain radiating to ear,
    anterior neck pain]

failure_to_lactate:
  name: Failure to lactate
  kind: symptom
  background: 0.0004
  synonyms: [unable to breastfeed, inability to lactate, agalactia, no breast milk, lactation failure,
    unable to produce milk, poor milk production, milk never came in, low milk supply]

intermittent_jaundice:
  name: Intermittent jaundice
  kind: symptom
  background: 0.001
  hpo: HP:0001046
  parent: jaundice
  synonyms: [recurrent jaundice, jaundice during illness, jaundice with stress, jaundice with fasting,
    fluctuating jaundice, multiple episodes of jaundice, repeated episodes of jaundice, recurrent yellow eyes]

painless_jaundice:
  name: Painless jaundice
  kind: symptom
  background: 0.001
  parent: jaundice
  synonyms: [painless obstructive jaundice, painless yellowing]

hot_shower_relief:
  name: Relieved by hot showers
  kind: symptom
  background: 0.0003
  synonyms: [compulsive hot bathing, improves with hot baths, frequent hot showers]
