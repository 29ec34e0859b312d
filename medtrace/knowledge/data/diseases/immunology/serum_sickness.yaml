# Model-written; not reviewed by a clinician.
name: Serum sickness
synonyms: [Serum sickness-like reaction, Serum sickness reaction]
icd10cm: T80.69XA
urgency: urgent
department: immunology
summary: >-
  One to two weeks after antivenom, antithymocyte globulin, a chimeric monoclonal antibody, cefaclor or amoxicillin, a
  patient develops fever, an itchy urticarial or morbilliform rash and painful joints of the hands, wrists, knees and
  ankles. There may be lymphadenopathy and facial or hand swelling; mucous membranes are spared. Sedimentation rate is
  raised, complement may be low, and there may be mild proteinuria.
per_100k: 2
age: {newborn: 0, infant: 0.3, child: 1, teen: 0.6, young: 0.6, middle: 0.5, old: 0.3}
female_share: 0.52
course: [days]
findings:
  new_medication: 0.55
  penicillin: 0.35
  cephalosporin: 0.2
  antivenom_serum: 0.15
  rituximab: 0.08
  tnf_inhibitor: 0.08
  fever: 0.82
  rash: 0.95
  urticaria: 0.6
  itching: 0.6
  joint_pain: 0.88
  joint_swelling: 0.4
  polyarthritis: 0.35
  lymphadenopathy: 0.35
  malaise: 0.4
  facial_swelling: 0.15
  low_complement: 0.35
  raised_esr: 0.55
  proteinuria: 0.2
  oral_ulcers: 0.02
  hypotension: 0.02
  splenomegaly: 0.1
settled_by: [Clinical diagnosis, Complement and urinalysis]
treatments: [medication, supportive]
