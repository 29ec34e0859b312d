# Model-written; not reviewed by a clinician.
name: Lymphatic filariasis
synonyms: [Wuchereria bancrofti infection, Bancroftian filariasis, Brugia malayi infection]
icd10cm: B74.0
urgency: routine
department: infectious_diseases
summary: >-
  A long-term resident of India, Africa, Haiti or Southeast Asia has recurrent fever with painful inguinal nodes and
  lymphangitis, then progressive nonpitting swelling of one leg or the scrotum with thick, warty, folded skin. There may
  be hydrocele, milky urine or nocturnal wheeze. Labs show eosinophilia. Microfilariae are seen in a blood smear taken
  at night, and filarial antigen is positive.
per_100k: 0.08
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.4, young: 1, middle: 1, old: 0.5}
female_share: 0.35
course: [months, years]
findings:
  tropical_exposure: 0.97
  south_asia_exposure: 0.42
  africa_exposure: 0.35
  immigrant: 0.6
  peripheral_oedema: 0.7
  nonpitting_oedema: 0.58
  elephantiasis: 0.42
  skin_thickening: 0.42
  scrotal_swelling: 0.35
  inguinal_lymphadenopathy: 0.42
  red_streaks: 0.15
  fever: 0.38
  eosinophilia: 0.62
  mosquito_bite: 0.25
  microfilariae: 0.82
settled_by: [Filarial antigen, Night blood smear]
treatments: [medication, physiotherapy]
