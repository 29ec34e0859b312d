# Model-written; not reviewed by a clinician.
name: Necrotising fasciitis
synonyms: [Necrotizing fasciitis, Necrotizing soft tissue infection, Flesh-eating disease, Streptococcal gangrene]
icd10cm: M72.6
urgency: emergency
department: general_surgery
summary: >-
  A patient with diabetes, alcoholism, injection drug use or a recent wound has severe limb pain out of proportion to
  the findings, with high fever, tachycardia and hypotension. Tense edema and erythema spread within hours, turning
  dusky purple with hemorrhagic bullae, crepitus and numb skin. There is marked leukocytosis, hyponatremia and raised
  lactate. CT shows gas along fascial planes, and exploration finds gray necrotic fascia.
per_100k: 3
age: {newborn: 0.05, infant: 0.03, child: 0.05, teen: 0.08, young: 0.4, middle: 1, old: 1}
female_share: 0.4
course: [hours, days]
findings:
  skin_erythema: 0.88
  pain_out_of_proportion: 0.68
  spreading_erythema: 0.6
  lower_limb_pain: 0.58
  localised_swelling: 0.65
  fever: 0.78
  tachycardia: 0.78
  hypotension: 0.4
  skin_necrosis: 0.52
  skin_bullae: 0.42
  haemorrhagic_bullae: 0.28
  soft_tissue_crepitus: 0.5
  skin_break: 0.5
  local_warmth: 0.5
  diabetes: 0.48
  leucocytosis: 0.88
  raised_crp: 0.92
  raised_lactate: 0.55
  hyponatraemia: 0.4
  raised_ck: 0.35
  confusion: 0.22
  group_a_strep: 0.3
  toxic_appearance: 0.4
  diarrhoea: 0.12
settled_by: [Surgical exploration, CT of the affected part]
treatments: [surgery, antibiotics, supportive]
