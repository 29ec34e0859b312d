# Model-written; not reviewed by a clinician.
name: Potter sequence
synonyms: [Potter syndrome, Oligohydramnios sequence, Bilateral renal agenesis]
icd10cm: Q60.6
urgency: emergency
department: paediatrics
summary: >-
  After a pregnancy with severe oligohydramnios from absent, cystic or obstructed kidneys, a newborn has immediate
  respiratory failure from small lungs and passes no urine. The face is flattened, with a beaked nose, creases under the
  eyes, low-set ears and a receding chin. The feet are clubbed, the limbs contracted and the skin wrinkled.
per_100k: 0.3
age: {newborn: 1, infant: 0.01, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.33
course: [hours]
findings:
  oligohydramnios: 0.95
  respiratory_distress: 0.92
  flat_face: 0.78
  low_set_ears: 0.75
  micrognathia: 0.62
  equinovarus_foot: 0.62
  limb_deformity: 0.45
  oliguria: 0.62
  cyanosis: 0.52
  epicanthal_folds: 0.35
  low_birth_weight: 0.5
  renal_cysts: 0.25
  cxr.pneumothorax: 0.2
  present_from_birth: 0.75
  polyhydramnios: 0.01
settled_by: [Renal ultrasound, Chest X-ray]
treatments: [supportive]
