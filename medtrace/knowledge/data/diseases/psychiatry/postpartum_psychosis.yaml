# Model-written; not reviewed by a clinician.
name: Postpartum psychosis
synonyms: [Puerperal psychosis, Postnatal psychosis, Brief psychotic disorder with postpartum onset]
icd10cm: F53.1
urgency: emergency
department: psychiatry
is_a: psychotic_disorder
summary: >-
  Within days to a few weeks of delivery, a first-time mother, often with personal or family bipolar illness, stops
  sleeping and becomes agitated, suspicious and disorganized. She believes the baby is evil, possessed or in danger, and
  hears voices telling her to harm the infant or herself. Mood shifts rapidly and she may seem perplexed. Temperature,
  neurologic examination and toxicology are normal.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.06, old: 0}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  postpartum: 0.98
  delusions: 0.85
  persecutory_delusions: 0.5
  auditory_hallucinations: 0.6
  thoughts_of_harming_baby: 0.5
  insomnia: 0.65
  agitation: 0.55
  bizarre_behaviour: 0.55
  disorganised_speech: 0.4
  mood_swings: 0.35
  confusion: 0.25
  poor_bonding: 0.3
  suicidal_ideation: 0.25
  dx.bipolar_i_disorder: 0.25
  self_neglect: 0.2
  fever: 0.02
settled_by: [Emergency psychiatric assessment, "TSH, metabolic panel and toxicology"]
treatments: [medication, supportive]
