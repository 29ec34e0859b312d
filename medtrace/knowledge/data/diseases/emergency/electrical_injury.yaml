# Model-written; not reviewed by a clinician.
name: Electrical injury
synonyms: [Electrical burn, Electrocution, Lightning injury, Electric shock, High-voltage injury, Lightning strike]
icd10cm: T75.4XXA
urgency: emergency
department: emergency
implies: electrical_contact
summary: >-
  An electrician touches a high-voltage line, a toddler bites a cord, or a person is struck by lightning. Small charred
  entry and exit wounds hide deep muscle injury, with a painful, swollen, tense limb, numbness and dark urine. There may
  be loss of consciousness, arrhythmia, cardiac arrest or a fern-like skin pattern. Creatine kinase, potassium and urine
  myoglobin are raised.
per_100k: 3
age: {newborn: 0, infant: 0.2, child: 0.5, teen: 0.4, young: 1, middle: 0.7, old: 0.15}
female_share: 0.18
course: [hours]
findings:
  electrical_contact: 0.95
  burn_wound: 0.65
  construction_work: 0.2
  syncope: 0.35
  confusion: 0.25
  paraesthesia: 0.35
  myalgia: 0.35
  arm_pain: 0.3
  tense_compartment: 0.1
  raised_ck: 0.45
  myoglobinuria: 0.25
  dark_urine: 0.2
  hyperkalaemia: 0.12
  palpitations: 0.15
  cardiac_arrest: 0.08
  ecg.st_t_change: 0.25
  fall: 0.2
  perforated_eardrum: 0.05
settled_by: [ECG, Creatine kinase and urinalysis]
treatments: [supportive, surgery]
