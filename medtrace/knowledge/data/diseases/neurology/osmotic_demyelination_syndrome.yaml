# Model-written; not reviewed by a clinician.
name: Osmotic demyelination syndrome
synonyms: [Central pontine myelinolysis, Osmotic myelinolysis, Pontine myelinolysis]
icd10cm: G37.2
urgency: emergency
department: neurology
summary: >-
  An alcoholic or malnourished patient admitted with severe hyponatremia improves as the sodium is rapidly corrected,
  then two to six days later develops slurred speech, difficulty swallowing, double vision and weakness of all four
  limbs, sometimes becoming locked in or drowsy. Reflexes are brisk with extensor plantars. MRI shows a symmetric lesion
  in the center of the pons.
per_100k: 0.4
age: {newborn: 0, infant: 0.02, child: 0.02, teen: 0.03, young: 0.4, middle: 1, old: 0.6}
female_share: 0.48
course: [days]
findings:
  rapid_sodium_correction: 0.65
  hyponatraemia: 0.8
  severe_hyponatraemia: 0.6
  quadriparesis: 0.72
  dysarthria: 0.7
  dysphagia: 0.6
  pontine_demyelination: 0.55
  alcohol_excess: 0.5
  confusion: 0.55
  hyperreflexia: 0.45
  babinski_sign: 0.4
  locked_in: 0.2
  ophthalmoplegia: 0.22
  in_hospital_onset: 0.4
  intravenous_fluids: 0.4
  fever: 0.03
settled_by: [Brain MRI, Review of serial sodium values]
treatments: [supportive]
