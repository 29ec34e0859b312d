# Model-written; not reviewed by a clinician.
name: Tertiary syphilis
synonyms: [Late syphilis, Gummatous syphilis, Cardiovascular syphilis, Syphilitic aortitis]
icd10cm: A52.9
urgency: routine
department: infectious_diseases
is_a: syphilis
summary: >-
  Decades after an untreated genital sore, an older adult has destructive painless gummas of the skin, palate or bone,
  or chest pain and dyspnea from a calcified aneurysm of the ascending aorta with aortic regurgitation. There may be
  small pupils that accommodate but do not react, a broad-based sensory gait and dementia. Treponemal tests are
  positive; histology shows obliterative endarteritis with plasma cells and a tree-bark aorta.
per_100k: 0.4
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.15, middle: 1, old: 0.9}
female_share: 0.25
course: [months, years]
findings:
  syphilis_serology: 0.95
  gumma: 0.35
  skin_ulcer: 0.22
  skin_nodule: 0.2
  dilated_thoracic_aorta: 0.48
  early_diastolic_murmur: 0.4
  collapsing_pulse: 0.25
  dyspnoea: 0.3
  chest_pain: 0.22
  light_near_dissociation: 0.3
  proprioception_loss: 0.25
  ataxia: 0.25
  romberg_sign: 0.2
  cognitive_decline: 0.2
  previous_sti: 0.42
  multiple_partners: 0.35
  unprotected_sex: 0.35
  fever: 0.04
settled_by: [Treponemal serology, Aortic imaging, CSF examination]
treatments: [antibiotics, surgery]
