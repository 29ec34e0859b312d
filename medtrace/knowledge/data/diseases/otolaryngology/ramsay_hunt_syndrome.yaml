# Model-written; not reviewed by a clinician.
name: Ramsay Hunt syndrome
synonyms: [Herpes zoster oticus, Geniculate herpes, Geniculate ganglionitis]
icd10cm: B02.21
urgency: urgent
department: otolaryngology
is_a: herpes_zoster
summary: >-
  An older or immunocompromised adult has severe pain in one ear, followed by vesicles on a red base in the ear canal,
  on the auricle or on the palate, and paralysis of the whole of that side of the face. Hearing loss, tinnitus, vertigo,
  altered taste and a dry eye often accompany it. Vesicle fluid contains varicella-zoster virus.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.12, young: 0.35, middle: 0.7, old: 1}
female_share: 0.52
course: [days]
findings:
  facial_weakness: 0.95
  forehead_weakness: 0.72
  ear_pain: 0.85
  vesicles: 0.8
  dermatomal_rash: 0.4
  rash: 0.6
  hearing_loss: 0.42
  vertigo: 0.35
  tinnitus: 0.28
  anosmia: 0.25
  hyperacusis: 0.15
  vzv_test: 0.15
  immunosuppression: 0.15
  fever: 0.15
  hemiparesis: 0.003
settled_by: [Clinical diagnosis, Varicella-zoster PCR of vesicle fluid]
treatments: [medication]
