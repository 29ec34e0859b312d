# Model-written; not reviewed by a clinician.
name: Vitamin E deficiency
synonyms: [Tocopherol deficiency, Ataxia with vitamin E deficiency]
icd10cm: E56.0
urgency: routine
department: neurology
summary: >-
  A patient with long-standing fat malabsorption from cystic fibrosis, cholestasis or abetalipoproteinemia slowly
  develops an unsteady gait, clumsy hands and weakness. Vibration and position sense and tendon reflexes are lost, and
  there may be limited eye movement and pigmentary retinopathy. Blood shows mild hemolytic anemia with acanthocytes, a
  normal cell volume, normal B12 and methylmalonic acid, and low alpha-tocopherol.
per_100k: 0.1
age: {newborn: 0.2, infant: 0.3, child: 1, teen: 1, young: 0.7, middle: 0.5, old: 0.3}
female_share: 0.48
course: [months, years]
findings:
  ataxia: 0.85
  proprioception_loss: 0.75
  hyporeflexia: 0.7
  romberg_sign: 0.4
  muscle_weakness: 0.45
  dysmetria: 0.3
  dysarthria: 0.25
  ophthalmoplegia: 0.12
  night_blindness: 0.15
  steatorrhoea: 0.5
  malabsorption_history: 0.45
  cystic_fibrosis: 0.3
  haemolysis: 0.35
  low_haemoglobin: 0.45
  acanthocytes: 0.3
  macrocytosis: 0.03
  raised_mma: 0.01
  areflexia: 0.65
  babinski_sign: 0.3
settled_by: [Serum alpha-tocopherol]
treatments: [medication]
