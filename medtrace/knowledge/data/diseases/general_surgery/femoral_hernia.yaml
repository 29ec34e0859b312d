# Model-written; not reviewed by a clinician.
name: Femoral hernia
icd10cm: K41.90
urgency: urgent
department: general_surgery
summary: >-
  An older multiparous woman has a small, firm lump in the upper inner thigh, below the inguinal ligament, lateral to
  the pubic tubercle and medial to the femoral vein. It aches with standing or straining and is often irreducible.
  Vomiting, cramps and distension signal trapped bowel. Ultrasound or CT shows a sac in the femoral canal.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.5, old: 1}
female_share: 0.8
course: [days, weeks, months]
findings:
  groin_lump: 0.92
  below_inguinal_ligament: 0.82
  groin_pain: 0.58
  irreducible_lump: 0.42
  cough_impulse: 0.35
  reducible_lump: 0.28
  multiparity: 0.3
  vomiting: 0.25
  colicky_pain: 0.22
  abdominal_distension: 0.18
  dilated_small_bowel: 0.18
  above_inguinal_ligament: 0.02
  fever: 0.05
settled_by: [Clinical diagnosis, Groin ultrasound or CT]
treatments: [surgery]
