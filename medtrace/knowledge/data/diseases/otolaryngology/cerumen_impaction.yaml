# Model-written; not reviewed by a clinician.
name: Cerumen impaction
synonyms: [Impacted cerumen, Impacted earwax, Earwax impaction, Ear wax impaction, Impacted ear wax, Impacted wax, Wax
  impaction, Ear wax build-up]
labels: [Ear wax]
icd10cm: H61.20
urgency: routine
department: otolaryngology
summary: >-
  An ear feels blocked and hearing is dulled, often after using cotton swabs or a hearing aid or after swimming. There
  may be itching or ringing. Wax fills the canal and hides the eardrum, and hearing returns when it is removed.
per_100k: 900
age: {newborn: 0.02, infant: 0.2, child: 0.3, teen: 0.25, young: 0.3, middle: 0.5, old: 1}
female_share: 0.48
course: [days, weeks, months]
findings:
  hearing_loss: 0.8
  ear_fullness: 0.8
  conductive_hearing_loss: 0.6
  ear_water_or_swab: 0.4
  itchy_ear: 0.25
  tinnitus: 0.22
  ear_pain: 0.22
  dizziness: 0.06
  fever: 0.005
  sensorineural_hearing_loss: 0.04
settled_by: [Otoscopy]
treatments: [supportive]
