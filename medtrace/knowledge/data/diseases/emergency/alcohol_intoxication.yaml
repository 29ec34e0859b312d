# Model-written; not reviewed by a clinician.
name: Alcohol intoxication
synonyms: [Acute alcohol intoxication, Ethanol intoxication, Alcohol poisoning, Ethanol poisoning, Drunkenness]
icd10cm: F10.929
urgency: urgent
department: emergency
summary: >-
  A person is brought from a bar or party smelling of alcohol, with slurred speech, an unsteady gait, nystagmus and poor
  coordination. Behavior is disinhibited, labile or belligerent, progressing to vomiting, drowsiness and, in severe
  cases, coma with slow breathing. The face is flushed and pupils are normal in size. Blood ethanol is high with a
  raised osmolar gap, and glucose may be low.
per_100k: 500
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.5, young: 1, middle: 0.8, old: 0.2}
female_share: 0.32
course: [hours]
findings:
  recent_alcohol_intake: 0.85
  raised_blood_alcohol: 0.8
  dysarthria: 0.68
  ataxia: 0.58
  confusion: 0.6
  reduced_consciousness: 0.45
  nystagmus: 0.35
  vomiting: 0.42
  alcohol_excess: 0.45
  disinhibition: 0.2
  aggression: 0.22
  party_setting: 0.3
  flushing: 0.18
  red_eye: 0.15
  raised_osmolar_gap: 0.2
  hypoglycaemia: 0.07
  bradypnoea: 0.08
  miosis: 0.03
  fever: 0.01
settled_by: [Blood ethanol and glucose]
treatments: [supportive, observation]
