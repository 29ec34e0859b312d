# Model-written; not reviewed by a clinician.
name: Acute bacterial lymphadenitis
synonyms: [Acute lymphadenitis, Acute cervical lymphadenitis, Suppurative lymphadenitis, Staphylococcal lymphadenitis,
  Cervical adenitis, Staphylococcus aureus adenitis, Cervical lymphadenitis]
icd10cm: L04.9
urgency: urgent
department: paediatrics
summary: >-
  A preschool child has a few days of fever and a quickly enlarging, painful lump on one side of the neck, often after a
  cold, sore throat, dental or skin infection. A single submandibular or cervical node of three to six centimeters is
  tender and warm with red overlying skin, and may become fluctuant. There is leukocytosis, and aspirated pus grows
  Staphylococcus aureus or group A streptococcus.
per_100k: 25
age: {newborn: 0.1, infant: 0.8, child: 1, teen: 0.3, young: 0.12, middle: 0.06, old: 0.04}
female_share: 0.47
course: [days]
findings:
  tender_lymphadenopathy: 0.95
  cervical_lymphadenopathy: 0.82
  neck_mass: 0.55
  fever: 0.78
  skin_erythema: 0.62
  local_warmth: 0.58
  fluctuant_swelling: 0.3
  bubo: 0.2
  neck_pain: 0.35
  recent_viral_illness: 0.35
  leucocytosis: 0.75
  raised_crp: 0.82
  staph_aureus: 0.42
  group_a_strep: 0.2
  generalised_lymphadenopathy: 0.01
  weight_loss: 0.01
  cat_exposure: 0.04
settled_by: [Clinical diagnosis, Ultrasound and aspirate culture]
treatments: [antibiotics, surgery]
