# Model-written; not reviewed by a clinician.
name: Postherpetic neuralgia
synonyms: [Post-herpetic neuralgia, Postzoster neuralgia]
icd10cm: B02.29
urgency: routine
department: neurology
summary: >-
  An older adult has persistent burning, stabbing or itching pain in a band on one side of the chest, abdomen or
  forehead more than three months after shingles in the same place. The touch of clothing is painful. The skin shows
  healed scars or altered pigment with reduced or heightened sensation in that dermatome. Sleep and mood suffer.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.04, middle: 0.3, old: 1}
female_share: 0.58
course: [months]
findings:
  dx.herpes_zoster: 0.8
  neuropathic_pain: 0.6
  allodynia: 0.75
  dermatomal_rash: 0.5
  skin_scarring: 0.3
  hyperpigmentation: 0.15
  paraesthesia: 0.3
  numbness: 0.25
  chest_pain: 0.3
  itching: 0.2
  insomnia: 0.35
  immunosuppression: 0.12
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication]
