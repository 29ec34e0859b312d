# Model-written; not reviewed by a clinician.
name: Chronic inflammatory demyelinating polyneuropathy
synonyms: [CIDP, Chronic inflammatory demyelinating polyradiculoneuropathy]
icd10cm: G61.81
urgency: routine
department: neurology
summary: >-
  An adult has symmetric weakness of both proximal and distal muscles of the legs and arms that progresses or relapses
  over more than eight weeks, with numbness, tingling and imbalance. Reflexes are absent and vibration and position
  sense are reduced. Spinal fluid protein is high without cells. Nerve conduction is slow with conduction block; biopsy
  shows onion bulbs.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.1, young: 0.35, middle: 0.9, old: 1}
female_share: 0.36
course: [months]
findings:
  leg_weakness: 0.88
  arm_weakness: 0.55
  proximal_weakness: 0.55
  distal_weakness: 0.5
  areflexia: 0.72
  hyporeflexia: 0.92
  stocking_glove: 0.6
  paraesthesia: 0.65
  proprioception_loss: 0.55
  ataxia: 0.42
  demyelinating_ncs: 0.7
  raised_csf_protein: 0.55
  albuminocytologic_dissociation: 0.2
  foot_drop: 0.2
  recent_gastroenteritis: 0.03
  hyperreflexia: 0.005
  pes_cavus: 0.02
  muscle_atrophy: 0.22
  difficulty_with_stairs: 0.35
settled_by: [Nerve conduction studies, Lumbar puncture]
treatments: [immunotherapy, physiotherapy]
