# Model-written; not reviewed by a clinician.
name: Cauda equina syndrome
synonyms: [Cauda equina compression, Cauda equina lesion]
icd10cm: G83.4
urgency: emergency
department: neurosurgery
summary: >-
  An adult with a large lumbar disc herniation, tumor or injury has severe low back pain radiating down both legs, with
  asymmetric flaccid leg weakness, numbness of the perineum and buttocks, and urinary retention with overflow or fecal
  incontinence. Knee and ankle reflexes are reduced, anal tone is lax and the postvoid residual is large. MRI shows
  compression of the lumbosacral roots.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.04, young: 0.8, middle: 1, old: 0.7}
female_share: 0.48
course: [hours, days]
findings:
  back_pain: 0.92
  low_back_pain: 0.78
  radicular_leg_pain: 0.68
  saddle_anaesthesia: 0.8
  urinary_retention: 0.58
  urinary_incontinence: 0.42
  faecal_incontinence: 0.28
  sphincter_dysfunction: 0.3
  reduced_anal_tone: 0.58
  leg_weakness: 0.72
  hyporeflexia: 0.62
  absent_ankle_reflex: 0.45
  straight_leg_raise: 0.35
  raised_residual_volume: 0.28
  impotence: 0.15
  cord_compression_seen: 0.3
  physical_strain: 0.22
  cancer: 0.13
  hyperreflexia: 0.01
  babinski_sign: 0.01
  fever: 0.03
settled_by: [Emergency lumbosacral MRI, Post-void residual volume]
treatments: [surgery]
