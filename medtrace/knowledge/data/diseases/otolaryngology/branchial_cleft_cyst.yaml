# Model-written; not reviewed by a clinician.
name: Branchial cleft cyst
synonyms: [Branchial cyst, Second branchial cleft cyst, Lateral cervical cyst, Pharyngeal cleft cyst,
  Branchial cleft sinus]
icd10cm: Q18.0
urgency: routine
department: otolaryngology
summary: >-
  An older child or young adult has a smooth, fluctuant, painless swelling on one side of the neck along the anterior
  border of the sternocleidomastoid, often enlarging or becoming tender after a cold. It does not move with swallowing
  or tongue protrusion. A small skin pit may drain mucus. Imaging shows a thin-walled cyst, and the fluid contains
  cholesterol crystals.
per_100k: 2
age: {newborn: 0.15, infant: 0.25, child: 0.8, teen: 1, young: 0.8, middle: 0.15, old: 0.02}
female_share: 0.5
course: [weeks, months]
findings:
  lateral_neck_mass: 0.94
  cystic_neck_mass: 0.78
  fluctuant_swelling: 0.42
  recent_viral_illness: 0.42
  soft_mobile_lump: 0.35
  sinus_tracts: 0.16
  neck_pain: 0.2
  skin_erythema: 0.14
  fever: 0.1
  dysphagia: 0.06
  moves_with_tongue: 0.01
  moves_with_swallowing: 0.03
  midline_neck_mass: 0.01
  weight_loss: 0.005
settled_by: [Neck ultrasound or CT, Fine-needle aspiration in adults]
treatments: [surgery]
