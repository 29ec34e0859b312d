# Model-written; not reviewed by a clinician.
name: Spinal muscular atrophy
synonyms: [Werdnig-Hoffmann disease, SMA type 1, Kugelberg-Welander disease, Infantile spinal muscular atrophy]
icd10cm: G12.9
urgency: urgent
department: neurology
summary: >-
  An alert infant with a bright expression is progressively floppy, with poor head control, a frog-leg posture, a weak
  cry and poor suck. Weakness is symmetric and proximal, worse in the legs, with absent reflexes, tongue fasciculations
  and a bell-shaped chest with paradoxical breathing. Eye movements and sensation are normal. EMG shows denervation, and
  both copies of SMN1 are deleted.
per_100k: 0.25
age: {newborn: 0.5, infant: 1, child: 0.1, teen: 0.02, young: 0.005, middle: 0, old: 0}
female_share: 0.48
course: [weeks, months]
findings:
  hypotonia: 0.93
  muscle_weakness: 0.88
  areflexia: 0.72
  tongue_fasciculations: 0.62
  motor_delay: 0.68
  weak_cry: 0.48
  poor_feeding: 0.48
  proximal_weakness: 0.35
  muscle_atrophy: 0.35
  respiratory_muscle_weakness: 0.28
  respiratory_distress: 0.25
  smn_deletion: 0.4
  denervation_emg: 0.2
  reduced_fetal_movement: 0.15
  consanguinity: 0.1
  ptosis: 0.01
  hyperreflexia: 0.005
  cxr.cardiomegaly: 0.005
  dysphagia: 0.4
settled_by: [SMN1 gene test]
treatments: [gene_therapy, medication, supportive]
