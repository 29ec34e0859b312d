# Model-written; not reviewed by a clinician.
name: Glucagonoma
synonyms: [Glucagonoma syndrome, Pancreatic alpha cell tumor, Alpha cell tumor]
icd10cm: C25.4
urgency: urgent
department: endocrinology
summary: >-
  A middle-aged adult has weight loss, new mild diabetes, diarrhea and a painful, itchy, migrating rash of red plaques
  that blister, crust and clear centrally on the groin, buttocks, legs and around the mouth. Glossitis, cheilitis,
  depression, anemia and venous thrombosis are common. Plasma glucagon is very high, and CT shows a mass in the
  pancreatic tail.
per_100k: 0.05
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.52
course: [months]
findings:
  necrolytic_migratory_erythema: 0.72
  rash: 0.9
  skin_plaques: 0.45
  crusting: 0.35
  groin_rash: 0.35
  perioral_rash: 0.25
  weight_loss: 0.82
  hyperglycaemia: 0.82
  diabetes: 0.52
  diarrhoea: 0.42
  glossitis: 0.32
  angular_cheilitis: 0.32
  depressed_mood: 0.28
  venous_thromboembolism: 0.22
  low_haemoglobin: 0.48
  raised_glucagon: 0.85
  pancreatic_mass: 0.78
  multiple_liver_lesions: 0.32
settled_by: [Plasma glucagon, Pancreatic CT]
treatments: [surgery, medication]
