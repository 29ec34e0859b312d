# Model-written; not reviewed by a clinician.
name: Fournier gangrene
synonyms: [Necrotizing fasciitis of the perineum, Perineal necrotizing fasciitis, Scrotal gangrene]
icd10cm: N49.3
urgency: emergency
department: urology
is_a: necrotising_fasciitis
summary: >-
  An obese diabetic or alcoholic man has rapidly worsening scrotal and perineal pain and swelling, out of proportion to
  the early skin changes, with fever and confusion. The skin becomes tense, dusky and then black, with bullae, crepitus
  and a foul discharge, spreading toward the abdominal wall. He is tachycardic and hypotensive, with leukocytosis,
  hyponatremia and high lactate. CT shows gas in the perineal soft tissues.
per_100k: 1.2
age: {newborn: 0.01, infant: 0.01, child: 0.005, teen: 0.01, young: 0.2, middle: 0.9, old: 1}
female_share: 0.1
course: [hours, days]
findings:
  scrotal_pain: 0.8
  perineal_pain: 0.65
  scrotal_swelling: 0.82
  scrotal_erythema: 0.75
  perineal_necrosis: 0.72
  soft_tissue_crepitus: 0.58
  skin_necrosis: 0.58
  pain_out_of_proportion: 0.42
  skin_bullae: 0.25
  fever: 0.82
  tachycardia: 0.8
  hypotension: 0.4
  toxic_appearance: 0.52
  diabetes: 0.68
  obesity: 0.45
  alcohol_excess: 0.28
  sglt2_inhibitor: 0.07
  leucocytosis: 0.9
  raised_lactate: 0.52
  hyponatraemia: 0.42
  anaerobes: 0.48
settled_by: [Immediate surgical exploration, CT of the pelvis]
treatments: [surgery, antibiotics, supportive]
