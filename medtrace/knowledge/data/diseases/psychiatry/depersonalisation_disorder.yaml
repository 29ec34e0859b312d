# Model-written; not reviewed by a clinician.
name: Depersonalisation-derealisation disorder
synonyms: [Depersonalization-derealization disorder, Depersonalization disorder,
  Depersonalization/derealization disorder, Derealization disorder]
icd10cm: F48.1
urgency: routine
department: psychiatry
summary: >-
  A teenager or young adult has persistent or recurrent episodes of feeling detached from their own body and thoughts,
  as though watching from outside or living in a dream. Surroundings seem foggy, distant or unreal. The patient knows
  that these are only feelings and fears going crazy. Episodes worsen with stress. Memory and reality testing are
  intact, and neurologic examination, EEG and toxicology are normal.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.8, young: 1, middle: 0.2, old: 0.02}
female_share: 0.5
course: [months, years]
findings:
  derealisation: 0.96
  emotional_numbing: 0.4
  anxiety: 0.5
  emotional_stress: 0.45
  episodic_symptoms: 0.4
  poor_concentration: 0.28
  depressed_mood: 0.22
  childhood_adversity: 0.2
  psychological_trauma: 0.15
  functional_impairment: 0.22
  delusions: 0.01
  hallucinations: 0.02
  autobiographical_amnesia: 0.03
settled_by: [Clinical interview, Toxicology and EEG if atypical]
treatments: [psychotherapy]
