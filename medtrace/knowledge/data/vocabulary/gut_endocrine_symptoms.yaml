# Model-written; not reviewed by a clinician.
ruq_pain:
  name: Right upper quadrant pain
  kind: symptom
  background: 0.02
  parent: abdominal_pain
  synonyms: [RUQ pain, right upper abdominal pain, right hypochondrial pain, right hypochondrium pain,
    right subcostal pain, right upper quadrant discomfort, pain under right ribs]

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
  synonyms: [hypogastric pain, lower abdominal discomfort, lower abdominal cramps]

diffuse_abdominal_pain:
  name: Diffuse abdominal pain
  kind: symptom
  background: 0.022
  parent: abdominal_pain
  synonyms: [generalised abdominal pain, pain throughout abdomen, pain all over abdomen,
    poorly localised abdominal pain]

colicky_pain:
  name: Colicky pain
  kind: symptom
  background: 0.03
  parent: abdominal_pain
  synonyms: [abdominal cramps, crampy abdominal pain, cramping abdominal pain, stomach cramps, abdominal colic,
    pain comes in waves]

severe_abdominal_pain:
  name: Severe abdominal pain
  kind: symptom
  background: 0.025
  parent: abdominal_pain
  synonyms: [excruciating abdominal pain, intense abdominal pain, acute abdomen, agonising abdominal pain]

migrating_pain:
  name: Pain migrating to right lower quadrant
  kind: symptom
  background: 0.003
  parent: abdominal_pain
  synonyms: [pain moved right lower, pain shifted right lower, pain migrated right iliac fossa, initially periumbilical,
    started around umbilicus, began around navel, now localised right lower]

pain_out_of_proportion:
  name: Pain out of proportion
  kind: symptom
  background: 0.002
  synonyms: [pain disproportionate to examination, out of proportion to examination, out of proportion to findings,
    disproportionate pain, pain disproportionate to findings]

postprandial_pain:
  name: Abdominal pain after meals
  kind: symptom
  background: 0.012
  parent: worse_after_meals
  synonyms: [pain after eating, pain after meals, pain worse with food, pain worse with eating, discomfort after eating]

fatty_food_trigger:
  name: Symptoms after fatty food
  kind: symptom
  background: 0.005
  parent: worse_after_meals
  synonyms: [after fatty meal, fatty food intolerance, after fried food, after greasy food, worse with fatty food,
    after eating fast food, after eating pizza, after eating hamburger]

pain_relieved_by_food:
  name: Pain relieved by food
  kind: symptom
  background: 0.003
  synonyms: [improves with eating, better after meals, improves with meals, improves with food, hunger pain,
    pain on empty stomach, pain between meals]

pain_relieved_by_defecation:
  name: Pain relieved by defecation
  kind: symptom
  background: 0.005
  synonyms: [relieved by bowel movement, improves after bowel movement, improves with defecation,
    better after passing stool, relieved by passing stool, resolves after defecation]

food_fear:
  name: Fear of eating
  kind: symptom
  background: 0.001
  synonyms: [food aversion, afraid to eat, sitophobia, avoids eating because of pain]

radiation_to_scapula:
  name: Pain radiating to the scapula
  kind: symptom
  background: 0.003
  synonyms: [right scapular pain, radiates to shoulder blade, infrascapular pain, Boas sign, subscapular pain]

shoulder_tip_pain:
  name: Shoulder tip pain
  kind: symptom
  background: 0.002
  synonyms: [Kehr sign, referred shoulder pain]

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
  synonyms: [excessive gas, excess flatus, increased flatus, passing a lot of gas, foul smelling flatus]

early_satiety:
  name: Early satiety
  kind: symptom
  background: 0.009
  hpo: HP:0033842
  synonyms: [feels full quickly, full after few bites, postprandial fullness, full after small meals, gets full easily,
    fullness after eating]

bilious_vomiting:
  name: Bilious vomiting
  kind: symptom
  background: 0.005
  parent: vomiting
  synonyms: [bilious emesis, green vomit, bile stained vomit, greenish vomitus, vomiting bile, green emesis,
    bilious aspirate, feculent vomiting]
  denials: [nonbilious, non bilious]

nonbilious_vomiting:
  name: Nonbilious vomiting
  kind: symptom
  background: 0.01
  parent: vomiting
  synonyms: [nonbilious emesis, non bilious vomiting, non bilious emesis, nonbilious vomitus, milky vomit, curdled milk]

projectile_vomiting:
  name: Projectile vomiting
  kind: symptom
  background: 0.002
  hpo: HP:0002587
  parent: vomiting
  synonyms: [projectile emesis, vomit shoots across]

postprandial_vomiting:
  name: Vomiting after meals
  kind: symptom
  background: 0.005
  parent: vomiting
  synonyms: [vomiting after feeds, vomiting after eating, postprandial emesis, postprandial vomiting,
    spits up after feeding, emesis after feeding]

hungry_after_vomiting:
  name: Hungry after vomiting
  kind: symptom
  background: 0.0004
  synonyms: [hungry vomiter, eager to feed again, wants to feed after vomiting, feeds eagerly, always seems hungry]

undigested_food_regurgitation:
  name: Regurgitation of undigested food
  kind: symptom
  background: 0.002
  synonyms: [regurgitation of food, undigested food, food comes back up, partially digested food, food on pillow]

cyclical_vomiting:
  name: Cyclical vomiting
  kind: symptom
  background: 0.001
  parent: vomiting
  synonyms: [recurrent episodes of vomiting, stereotyped vomiting episodes, recurrent bouts of vomiting,
    episodic vomiting]

well_between_episodes:
  name: Well between episodes
  kind: symptom
  background: 0.006
  synonyms: [asymptomatic between episodes, symptom free intervals, normal between episodes,
    symptom free between attacks]

solid_dysphagia:
  name: Dysphagia to solids
  kind: symptom
  background: 0.004
  parent: dysphagia
  synonyms: [difficulty swallowing solids, difficulty swallowing meat, solid food dysphagia,
    trouble swallowing solid food, meat gets stuck, bread gets stuck]

liquid_dysphagia:
  name: Dysphagia to liquids
  kind: symptom
  background: 0.003
  parent: dysphagia
  synonyms: [difficulty swallowing liquids, both solids and liquids, difficulty swallowing water]

progressive_dysphagia:
  name: Progressive dysphagia
  kind: symptom
  background: 0.003
  parent: dysphagia
  synonyms: [worsening dysphagia, progressive difficulty swallowing, progressed to liquids,
    increasing difficulty swallowing, worsening difficulty swallowing, initially solids]

intermittent_dysphagia:
  name: Intermittent dysphagia
  kind: symptom
  background: 0.002
  parent: dysphagia
  synonyms: [episodic dysphagia, intermittent difficulty swallowing, occasional difficulty swallowing]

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
  synonyms: [swallowed coin, swallowed battery, foreign body ingestion, swallowed bone, swallowed magnet, swallowed toy]

watery_diarrhoea:
  name: Watery diarrhoea
  kind: symptom
  background: 0.022
  parent: diarrhoea
  synonyms: [watery stools, watery bowel movements, liquid stools, nonbloody diarrhoea, non bloody diarrhoea,
    secretory diarrhoea]

profuse_diarrhoea:
  name: Profuse diarrhoea
  kind: symptom
  background: 0.005
  parent: diarrhoea
  synonyms: [voluminous diarrhoea, large volume diarrhoea, copious diarrhoea, explosive diarrhoea, severe diarrhoea,
    voluminous stools]

bloody_diarrhoea:
  name: Bloody diarrhoea
  kind: symptom
  background: 0.008
  hpo: HP:0025085
  parent: diarrhoea
  synonyms: [dysentery, blood tinged diarrhoea, bloody loose stools, blood streaked diarrhoea, diarrhoea became bloody]
  denials: [nonbloody stools]

chronic_diarrhoea:
  name: Chronic diarrhoea
  kind: symptom
  background: 0.012
  hpo: HP:0002028
  parent: diarrhoea
  synonyms: [persistent diarrhoea, diarrhoea for months, month history of diarrhoea, recurrent diarrhoea,
    intermittent diarrhoea, longstanding diarrhoea]

nocturnal_diarrhoea:
  name: Nocturnal diarrhoea
  kind: symptom
  background: 0.002
  parent: diarrhoea
  synonyms: [diarrhoea at night, wakes to defecate, nocturnal bowel movements, diarrhoea persists with fasting]

rice_water_stool:
  name: Rice water stool
  kind: symptom
  background: 0.0003
  parent: watery_diarrhoea
  synonyms: [rice water diarrhoea, stool with flecks of mucus, fishy smelling stool]

steatorrhoea:
  name: Steatorrhoea
  kind: symptom
  background: 0.005
  hpo: HP:0002570
  synonyms: [greasy stools, fatty stools, oily stools, floating stools, difficult to flush, bulky stools,
    greasy diarrhoea, fatty diarrhoea, frothy stools, stools float]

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
  synonyms: [mucoid stools, mucoid diarrhoea, blood and mucus, passing mucus per rectum, diarrhoea with mucus,
    slimy stools]

pale_stool:
  name: Pale stools
  kind: symptom
  background: 0.004
  synonyms: [clay coloured stools, acholic stools, light coloured stools, white stools, grey stools,
    putty coloured stool, chalky stools]

dark_urine:
  name: Dark urine
  kind: symptom
  background: 0.014
  hpo: HP:0040319
  synonyms: [darkening of urine, dark yellow urine]

melaena:
  name: Melaena
  kind: symptom
  background: 0.008
  hpo: HP:0002249
  parent: gastrointestinal_bleeding
  synonyms: [black stools, tarry stools, dark stools, melanotic stool, black bowel movements]

rectal_bleeding:
  name: Rectal bleeding
  kind: symptom
  background: 0.015
  hpo: HP:0002573
  parent: gastrointestinal_bleeding
  synonyms: [haematochezia, bloody stools, blood in the stool, blood per rectum, maroon stools, bloody bowel movements,
    blood streaked stool, blood in diaper, blood tinged stool, bleeding per rectum, blood on glove]
  abbreviations: [BRBPR]

painless_rectal_bleeding:
  name: Painless rectal bleeding
  kind: symptom
  background: 0.003
  parent: rectal_bleeding
  synonyms: [painless haematochezia, painless bloody stools, painless bright red blood,
    painless lower gastrointestinal bleeding]

blood_on_wiping:
  name: Blood on toilet paper
  kind: symptom
  background: 0.003
  parent: rectal_bleeding
  synonyms: [blood on wiping, blood on toilet tissue, blood in toilet bowl, blood coating stool,
    blood on surface of stool]

currant_jelly_stool:
  name: Currant jelly stool
  kind: symptom
  background: 0.0004
  parent: rectal_bleeding
  synonyms: [redcurrant jelly, jelly like stool, dark red mucoid stool]

tenesmus:
  name: Tenesmus
  kind: symptom
  background: 0.005
  hpo: HP:0012702
  synonyms: [incomplete evacuation, rectal urgency, faecal urgency, urge to defecate, rectal fullness]

altered_bowel_habit:
  name: Change in bowel habit
  kind: symptom
  background: 0.006
  synonyms: [altered bowel habit, irregular bowel movements]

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
  synonyms: [pencil thin stools, ribbon like stools, decreased stool calibre, thin stools, change in stool calibre]

obstipation:
  name: Obstipation
  kind: symptom
  background: 0.005
  hpo: HP:0034782
  parent: constipation
  synonyms: [unable to pass gas, not passed flatus, no flatus, not passed gas, absolute constipation, no bowel movement,
    not had a bowel movement, inability to pass flatus, not passed stool]

faecal_incontinence:
  name: Faecal incontinence
  kind: symptom
  background: 0.005
  hpo: HP:0002607
  synonyms: [stool incontinence, bowel incontinence, soiling, encopresis, leakage of stool, overflow diarrhoea]

stool_withholding:
  name: Stool withholding
  kind: symptom
  background: 0.0006
  synonyms: [retentive posturing, avoids defecation, afraid to defecate, large calibre stools, stools clog toilet]

delayed_meconium:
  name: Delayed passage of meconium
  kind: symptom
  background: 0.0007
  hpo: HP:6000224
  synonyms: [failure to pass meconium, not passed meconium, no meconium, not yet passed stool]

anal_pain:
  name: Anal pain
  kind: symptom
  background: 0.005
  hpo: HP:0500005
  synonyms: [rectal pain, perianal pain, anorectal pain, proctalgia, anal discomfort, pain around anus]

painful_defecation:
  name: Painful defecation
  kind: symptom
  background: 0.004
  hpo: HP:6000222
  synonyms: [dyschezia, pain on passing stool, like passing glass]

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
  synonyms: [perianal drainage, anal discharge, rectal discharge, drainage near anus, stains underwear]

dairy_trigger:
  name: Symptoms after dairy
  kind: symptom
  background: 0.002
  synonyms: [after drinking milk, after ice cream, after dairy products, worse with milk, worse with dairy,
    after eating cheese, milk intolerance]

gluten_trigger:
  name: Symptoms with gluten
  kind: symptom
  background: 0.001
  synonyms: [gluten free diet, after eating wheat, after eating bread, gluten intolerance, after eating pasta,
    introduction of cereals]

legs_drawn_up:
  name: Drawing up the legs
  kind: symptom
  background: 0.001
  synonyms: [draws knees to chest, pulls legs up, knees to abdomen, legs toward abdomen, draws up knees]

paroxysmal_crying:
  name: Paroxysmal crying
  kind: symptom
  background: 0.002
  synonyms: [episodes of crying, crying spells in evening, screaming episodes]

groin_pain:
  name: Groin pain
  kind: symptom
  background: 0.008
  hpo: HP:0031520
  synonyms: [inguinal pain, groin discomfort, dragging sensation in groin, inguinal discomfort]

polydipsia:
  name: Polydipsia
  kind: symptom
  background: 0.01
  hpo: HP:0001959
  synonyms: [increased thirst, excessive thirst, thirsty, drinking a lot of water, drinks more water, constant thirst,
    drinking large amounts of water, increased fluid intake]

polyuria:
  name: Polyuria
  kind: symptom
  background: 0.012
  hpo: HP:0000103
  synonyms: [increased urination, excessive urination, large volumes of urine, increased urine output, urinating more,
    urinating a lot, large amounts of urine]

increased_appetite:
  name: Increased appetite
  kind: symptom
  background: 0.006
  synonyms: [polyphagia, hyperphagia, excessive hunger, always hungry, despite good appetite, eating more than usual,
    voracious appetite, intense hunger]

heat_intolerance:
  name: Heat intolerance
  kind: symptom
  background: 0.005
  hpo: HP:0002046
  synonyms: [feels hot all the time, cannot tolerate heat, sensitivity to heat, intolerant of heat, always feels warm,
    prefers cold weather]

cold_intolerance:
  name: Cold intolerance
  kind: symptom
  background: 0.006
  hpo: HP:6000855
  synonyms: [always feels cold, feels cold all the time, sensitivity to cold, intolerant of cold, cannot tolerate cold,
    feeling colder than usual]

salt_craving:
  name: Salt craving
  kind: symptom
  background: 0.0005
  hpo: HP:0030083
  synonyms: [craves salty food, craving for salt]

paroxysmal_spells:
  name: "Spells of headache, sweating and palpitations"
  kind: symptom
  background: 0.002
  parent: episodic_symptoms
  synonyms: [episodic headaches sweating, episodes of palpitations sweating, episodes headache palpitations,
    episodes headache diaphoresis, adrenergic spells]

episodic_flushing:
  name: Episodic flushing
  kind: symptom
  background: 0.002
  parent: flushing
  synonyms: [flushing attacks, facial flushing, cutaneous flushing, recurrent flushing, face turns red]

fasting_symptoms:
  name: Symptoms when fasting
  kind: symptom
  background: 0.002
  synonyms: [after skipping meals, after missing a meal, during fasting, after prolonged fast, before breakfast,
    after overnight fast]

relieved_by_glucose:
  name: Relieved by glucose
  kind: symptom
  background: 0.001
  synonyms: [Whipple triad, resolves after juice, improves after dextrose, resolves with glucose, relieved by snack,
    symptoms resolve after eating, improves with sugar, improves after drinking juice]

postprandial_vasomotor:
  name: Dizziness after meals
  kind: symptom
  background: 0.0004
  synonyms: [palpitations after eating, sweating after meals, lightheaded after eating, flushing after meals,
    postprandial dizziness]

thyroid_pain:
  name: Anterior neck pain
  kind: symptom
  background: 0.0012
  synonyms: [thyroid pain, pain in front of neck, neck pain radiating to jaw, neck pain radiating to ear]

failure_to_lactate:
  name: Failure to lactate
  kind: symptom
  background: 0.0004
  synonyms: [unable to breastfeed, inability to lactate, agalactia, no breast milk, lactation failure,
    unable to produce milk, difficulty breastfeeding, poor milk production]

intermittent_jaundice:
  name: Intermittent jaundice
  kind: symptom
  background: 0.001
  hpo: HP:0001046
  parent: jaundice
  synonyms: [recurrent jaundice, episodes of jaundice, jaundice during illness, jaundice with stress,
    jaundice with fasting, episodes of yellow eyes]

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
