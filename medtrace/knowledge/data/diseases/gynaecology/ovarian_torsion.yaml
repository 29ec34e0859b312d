# Model-written; not reviewed by a clinician.
name: Ovarian torsion
synonyms: [Adnexal torsion, Torsion of the ovary, Twisted ovarian cyst]
icd10cm: N83.519
urgency: emergency
department: gynaecology
summary: >-
  A girl or young woman, often with a known ovarian cyst or recent ovulation induction, has sudden severe one-sided
  pelvic pain with waves of nausea and vomiting, sometimes during exercise or after earlier brief attacks. There is a
  tender adnexal mass with guarding. The pregnancy test is negative. Ultrasound shows an enlarged, edematous ovary with
  peripheral follicles, a twisted pedicle and reduced or absent Doppler flow.
per_100k: 8
age: {newborn: 0.02, infant: 0.02, child: 0.2, teen: 0.8, young: 1, middle: 0.3, old: 0.06}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  abdominal_pain: 0.95
  lower_abdominal_pain: 0.62
  rlq_pain: 0.48
  llq_pain: 0.3
  pelvic_pain: 0.45
  sudden_onset: 0.78
  severe_abdominal_pain: 0.52
  nausea: 0.75
  vomiting: 0.65
  adnexal_tenderness: 0.7
  adnexal_mass: 0.72
  absent_ovarian_flow: 0.58
  whirl_sign: 0.15
  guarding: 0.35
  tachycardia: 0.42
  physical_strain: 0.18
  dx.functional_ovarian_cyst: 0.2
  pelvic_free_fluid: 0.22
  fever: 0.1
  vaginal_discharge: 0.02
  vaginal_bleeding: 0.04
settled_by: [Pelvic ultrasound with Doppler, Pregnancy test, Laparoscopy]
treatments: [surgery]
