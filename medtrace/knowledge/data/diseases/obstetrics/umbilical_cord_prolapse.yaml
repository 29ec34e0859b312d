# Model-written; not reviewed by a clinician.
name: Umbilical cord prolapse
synonyms: [Cord prolapse, Prolapsed umbilical cord]
icd10cm: O69.0XX0
urgency: emergency
department: obstetrics
summary: >-
  Immediately after spontaneous or artificial rupture of membranes in labor, the fetal heart rate falls abruptly, with
  severe variable decelerations or sustained bradycardia. The fetus is often breech, transverse, preterm or unengaged,
  or there is polyhydramnios. Vaginal examination finds a soft pulsating cord ahead of the presenting part. The mother
  has normal vital signs and a soft uterus, without bleeding.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  pregnancy: 0.99
  late_pregnancy: 0.92
  ruptured_membranes: 0.9
  fetal_distress: 0.92
  prolapsed_cord: 0.65
  malpresentation: 0.38
  uterine_contractions: 0.62
  open_cervical_os: 0.58
  polyhydramnios: 0.2
  multiple_gestation: 0.1
  sudden_onset: 0.3
  vaginal_bleeding: 0.03
  hypotension: 0.02
settled_by: [Vaginal examination and fetal heart monitoring]
treatments: [surgery]
