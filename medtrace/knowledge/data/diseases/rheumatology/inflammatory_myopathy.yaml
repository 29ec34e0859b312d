# Model-written; not reviewed by a clinician.
name: Inflammatory myopathy
synonyms: [Myositis, Idiopathic inflammatory myopathy, Necrotising autoimmune myopathy]
icd10cm: M60.9
urgency: urgent
department: rheumatology
term: known_myositis
summary: >-
  Over weeks it becomes hard to rise, climb stairs or lift the arms. Creatine kinase is high, and biopsy shows inflamed
  muscle.
per_100k: 1
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.65
course: [weeks, months]
findings:
  proximal_weakness: 0.92
  raised_ck: 0.92
  myalgia: 0.5
  difficulty_with_stairs: 0.6
  dysphagia: 0.25
  antinuclear_antibody: 0.5
  raised_esr: 0.45
  numbness: 0.02
settled_by: [Creatine kinase and myositis antibodies, EMG and muscle biopsy]
treatments: [medication, immunotherapy, physiotherapy]
