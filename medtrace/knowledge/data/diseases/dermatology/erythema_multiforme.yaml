# Model-written; not reviewed by a clinician.
name: Erythema multiforme
synonyms: [Erythema multiforme minor, Erythema multiforme major, Herpes-associated erythema multiforme]
icd10cm: L51.9
urgency: urgent
department: dermatology
summary: >-
  About a week after a cold sore, genital herpes or Mycoplasma infection, a young adult develops symmetric round papules
  on the backs of the hands, palms, feet and extensor limbs. They become fixed target lesions with a dusky or blistered
  center, a pale ring and a red rim, and spread centrally. Oral erosions may occur. The patient is only mildly unwell
  and the Nikolsky sign is negative.
per_100k: 10
age: {newborn: 0, infant: 0.05, child: 0.5, teen: 0.9, young: 1, middle: 0.35, old: 0.12}
female_share: 0.45
course: [days]
findings:
  rash: 0.98
  target_lesions: 0.9
  hand_rash: 0.6
  palm_sole_rash: 0.5
  extensor_rash: 0.35
  papules: 0.45
  macules: 0.3
  oral_ulcers: 0.35
  vesicles: 0.28
  itching: 0.4
  dx.herpes_labialis: 0.35
  lip_vesicles: 0.2
  cough: 0.15
  new_medication: 0.15
  fever: 0.22
  necrotic_keratinocytes: 0.55
  nikolsky_sign: 0.02
  skin_sloughing: 0.02
settled_by: [Clinical diagnosis, Skin biopsy]
treatments: [supportive, medication]
