# Model-written; not reviewed by a clinician.
name: Syringomyelia
synonyms: [Syrinx, Hydromyelia, Cervical syringomyelia, Post-traumatic syringomyelia]
icd10cm: G95.0
urgency: routine
department: neurosurgery
implies: syrinx
summary: >-
  A young adult with a Chiari malformation or old neck injury has painless burns and cuts on the hands. Pain and
  temperature sense are lost over both shoulders and arms like a cape, while touch, vibration and position sense are
  preserved. The hands are weak and wasted with absent arm reflexes; later the legs become spastic. MRI shows a
  fluid-filled cavity in the central cervical cord.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.12, teen: 0.45, young: 1, middle: 0.65, old: 0.12}
female_share: 0.5
course: [months, years]
findings:
  pain_temperature_loss: 0.9
  cape_sensory_loss: 0.6
  hand_numbness: 0.5
  hand_weakness: 0.5
  arm_weakness: 0.42
  hand_wasting: 0.38
  hyporeflexia: 0.38
  syrinx: 0.6
  neck_pain: 0.35
  tonsillar_descent: 0.28
  spinal_injury: 0.2
  trauma: 0.25
  scoliosis: 0.2
  spasticity: 0.18
  headache: 0.22
  fasciculations: 0.1
  horner_syndrome: 0.05
  proprioception_loss: 0.04
settled_by: [MRI of the spine and craniocervical junction]
treatments: [surgery, observation]
