# Model-written; not reviewed by a clinician.
name: Cryptosporidiosis
synonyms: [Cryptosporidium infection, Cryptosporidium parvum infection, Cryptosporidium enteritis, Cryptosporidium]
icd10cm: A07.2
urgency: urgent
department: infectious_diseases
summary: >-
  A patient with AIDS and a CD4 count below 100 has weeks of profuse, watery, nonbloody diarrhea with cramps,
  dehydration and wasting; healthy children and swimmers have a self-limited version after pool or farm exposure. Fever
  is slight. Modified acid-fast stain of stool shows small round oocysts.
per_100k: 4
age: {newborn: 0.02, infant: 0.3, child: 1, teen: 0.6, young: 0.4, middle: 0.3, old: 0.2}
female_share: 0.45
course: [days, weeks]
findings:
  watery_diarrhoea: 0.96
  profuse_diarrhoea: 0.5
  chronic_diarrhoea: 0.5
  colicky_pain: 0.62
  weight_loss: 0.55
  nausea: 0.42
  fever: 0.3
  dehydration: 0.45
  hiv_infection: 0.58
  low_cd4_count: 0.5
  swimming_pool_exposure: 0.16
  untreated_water: 0.18
  acid_fast_oocysts: 0.86
  bloody_diarrhoea: 0.01
  faecal_leucocytes: 0.04
settled_by: ["Stool antigen, PCR or modified acid-fast stain"]
treatments: [supportive, medication]
